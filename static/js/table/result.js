/** A result appears where the cards were, so at first it ignores taps and keys meant to skip. */
import { room } from "./room.js";

const GUARD_MS = 1000;
let lifting;

export const isResultGuarded = () => room.classList.contains("guards-result");

export function guardResult() {
  room.classList.add("guards-result");
  clearTimeout(lifting);
  lifting = setTimeout(() => room.classList.remove("guards-result"), GUARD_MS);
}
