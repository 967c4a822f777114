import { hurry } from "./pace.js";
import { isResultGuarded } from "./result.js";
import { isBidding, room } from "./room.js";
import { request } from "./turns.js";

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 24;
let lastTap = { timeStamp: -Infinity };

/** The second half of a double click would land on whatever came next. */
function isRepeat(tap) {
  const distance = Math.hypot(tap.clientX - lastTap.clientX, tap.clientY - lastTap.clientY);
  return tap.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX;
}

function wishAt(target) {
  // A card is drawn into the gap where a finger may be tapping to skip.
  const card = target.closest(".slot")?.querySelector("[data-card]:not(.is-arriving)");
  if (card && !isBidding()) return { name: "move", value: card.dataset.card };
  const button = target.closest("button");
  return button?.form?.id === "moves" ? { name: button.name, value: button.value } : undefined;
}

function keepOneCall({ target }) {
  for (const call of room.querySelectorAll(".asks input")) call.checked &&= call === target;
}

export function listenForTaps() {
  room.addEventListener("change", keepOneCall);
  room.addEventListener("click", (tap) => {
    if (isResultGuarded() && tap.target.closest(".result")) return tap.preventDefault();
    const wish = wishAt(tap.target);
    const byPointer = tap.detail > 0;
    if (byPointer && isRepeat(tap)) return tap.preventDefault();
    if (wish) tap.preventDefault();
    if (byPointer) lastTap = tap;
    if (wish) return request(wish);
    for (const menu of room.querySelectorAll(".menu")) menu.open &&= menu.contains(tap.target);
    // On a small screen the phrases unfold below its edge.
    const phrases = tap.target.closest(".phrases");
    if (phrases) requestAnimationFrame(() => phrases.scrollIntoView({ block: "nearest" }));
    hurry();
  });
}
