import { find, room, table } from "./room.js";
import { isMeant, isSeen } from "./seen.js";
import { request } from "./turns.js";

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function ask(key, name, value) {
  if (isMeant(key, value, isSeen())) request({ name, value });
}

const cardIn = (slot) => find(`.slot:nth-child(${slot}) [data-card]`)?.dataset.card;

function moveFocus(step) {
  const cards = [...table().querySelectorAll(".slot button, .bids > button")];
  const at = cards.indexOf(document.activeElement);
  const next = at < 0 ? Math.min(step, 0) : at + step;
  cards[(next + cards.length) % cards.length]?.focus();
}

/** On a busy table this key means "skip", so pressing it again is no second try at a move. */
function carryOn(key) {
  const move = find('[name="move"][value="next"]') ? "next" : "auto";
  ask(key, "move", isSeen() ? move : undefined);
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
  if (key === "Enter" || key === " ") return onTable ? () => carryOn(key) : undefined;
  if (key in STEPS) return find(".hand") ? () => moveFocus(STEPS[key]) : undefined;
  if (/^[1-8]$/.test(key)) return () => ask(key, "move", cardIn(key));
  if (/^s$/i.test(key)) return () => ask(key, "move", "swap");
  if (/^h$/i.test(key)) return () => ask(key, "hint", "please");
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
