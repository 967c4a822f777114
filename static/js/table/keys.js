import { hurry } from "./pace.js";
import { isResultGuarded } from "./result.js";
import { find, isBidding, room, table } from "./room.js";
import { isBusy, request } from "./turns.js";

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function playSlot(number) {
  const card = find(`.slot:nth-child(${number}) [data-card]`);
  return card && !isBidding() ? request({ name: "move", value: card.dataset.card }) : hurry();
}

function moveFocus(step) {
  const cards = [...table().querySelectorAll(".slot button, .bids > button")];
  const at = cards.indexOf(document.activeElement);
  const next = at < 0 ? Math.min(step, 0) : at + step;
  cards[(next + cards.length) % cards.length]?.focus();
}

/** A key pressed to skip the wait must not also spend a card, or dismiss the result. */
function carryOn() {
  if (isBusy()) return hurry();
  if (isResultGuarded()) return;
  request({ name: "move", value: find('[name="move"][value="next"]') ? "next" : "auto" });
}

function backToTable() {
  for (const details of table().querySelectorAll("details[open]")) details.open = false;
  table().focus();
}

/** What a key types, or else where it lies: AZERTY has "&" for 1, and Cyrillic has no S. */
function keyOf({ key, code, shiftKey }) {
  if (shiftKey || /^[a-z\d]$/i.test(key)) return key;
  return /^(?:Digit|Key)(.)$/.exec(code)?.[1] ?? key;
}

function actionFor(press) {
  const [key, target] = [keyOf(press), press.target];
  const onTable = target === table() || target === document.body;
  if (key === "Escape") return backToTable;
  if (target.closest("details, .result")) return undefined;
  if (key === "Enter" || key === " ") return onTable ? carryOn : undefined;
  if (key in STEPS) return find(".hand") ? () => moveFocus(STEPS[key]) : undefined;
  if (/^[1-8]$/.test(key)) return () => playSlot(key);
  if (/^s$/i.test(key)) return () => request({ name: "move", value: "swap" });
  if (/^h$/i.test(key)) return () => request({ name: "hint", value: "please" });
}

export function listenForKeys() {
  document.addEventListener("keydown", (press) => {
    if (press.altKey || press.ctrlKey || press.metaKey) return;
    room.classList.add("uses-keys");
    const action = actionFor(press);
    if (!action) return;
    press.preventDefault();
    if (!press.repeat) action();
  });
  room.addEventListener("pointerdown", () => room.classList.remove("uses-keys"));
}
