import { room } from "./room.js";
import { isMeant, isSeen } from "./seen.js";
import { request } from "./turns.js";

let wasSeen = false;

/** The menu and the phrases are the same in every position, so they need not wait for a look. */
const isAside = (target) => target.closest(".side-panel, .controls .phrases, .so-far") !== null;

function wishAt(target) {
  const card = target.closest(".slot")?.querySelector("[data-card]");
  if (card) return { name: "move", value: card.dataset.card };
  const button = target.closest("button");
  if (button?.form?.id !== "moves") return undefined;
  return { name: button.name, value: button.value, isAside: isAside(button) };
}

function onTap(tap) {
  const { target } = tap;
  const wish = wishAt(target);
  const byPointer = tap.detail > 0;
  const spot = byPointer ? { x: tap.clientX, y: tap.clientY } : target;
  const aim = wish?.value ?? target.closest("a, button, input, summary")?.outerHTML;
  const counts = isMeant(spot, aim, isAside(target) || (isSeen() && (wasSeen || !byPointer)));
  if (wish || !counts) tap.preventDefault();
  if (wish && counts) return request(wish);
  for (const menu of room.querySelectorAll(".menu, details.stand-in, .so-far")) menu.open &&= menu.contains(target);
  // On a small screen the phrases unfold below its edge.
  const phrases = target.closest(".phrases");
  if (phrases) requestAnimationFrame(() => phrases.scrollIntoView({ block: "nearest" }));
}

export function listenForTaps() {
  room.addEventListener("pointerdown", () => (wasSeen = isSeen()));
  room.addEventListener("click", onTap);
}
