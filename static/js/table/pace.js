/** Time and motion. Once hurried, every wait and flight ends at once, until the next `relax`. */
import { room } from "./room.js";

const SLOWNESS = { slow: 1.6, normal: 1, fast: 0.5 }[room.dataset.speed];
const FLIGHT_MS = 280;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let hurried = false;
let wake = () => {};

export const isHurried = () => hurried || document.hidden;

export const isStill = () => reducedMotion.matches;

export function hurry() {
  hurried = true;
  wake();
}

export function relax() {
  hurried = false;
}

export function wait(ms) {
  if (isHurried()) return Promise.resolve();
  return new Promise((resolve) => {
    wake = resolve;
    setTimeout(resolve, ms * SLOWNESS);
  });
}

/** Brings `card`, already where it belongs, from the rectangle where it was. */
export function flyFrom(card, rectangle) {
  move(card, [{ transform: onto(card, rectangle) }, { transform: "none" }], "backwards");
}

export function flyAway(card, rectangle) {
  move(card, [{ transform: onto(card, rectangle, 0.35), opacity: 0 }], "forwards");
}

function move(card, frames, fill) {
  if (isStill() || isHurried()) return;
  card.animate(frames, { duration: FLIGHT_MS * SLOWNESS, easing: "ease-out", fill });
}

function onto(card, there, scale) {
  const here = card.getBoundingClientRect();
  const x = there.x + there.width / 2 - (here.x + here.width / 2);
  const y = there.y + there.height / 2 - (here.y + here.height / 2);
  const size = scale ?? Math.min(there.width, there.height) / here.width;
  return `translate(${x}px, ${y}px) scale(${size})`;
}
