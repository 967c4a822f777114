/** One exchange with the server at a time. A wish made meanwhile waits, while its position lasts. */
import { report } from "../report.js";
import { relax } from "./pace.js";
import { find, table } from "./room.js";
import { present } from "./screen.js";
import { holdTaps, isSeen, noteMove, releaseTaps } from "./seen.js";
import { isOffline, poll, submit } from "./server.js";
import { clearWords, layCard } from "./stage.js";

let busy = false;
let underWay;
let waiting = [];

const buttonFor = ({ name, value }) => find(`button[name="${name}"][value="${value}"]`);

/** `wish` is the name and value of a button. It is dropped if that is not on offer in its turn. */
export function request(wish) {
  if (busy) {
    if (!isOffline() && !waiting.some(({ value }) => value === wish.value)) waiting.push(wish);
    return;
  }
  const button = buttonFor(wish);
  if (button && (wish.isAside || isSeen())) exchange(() => press(button));
}

export function exchangeShowing(incoming) {
  return exchange(() => present(incoming));
}

/** Fetches the table, unless the answer to the player's own move has brought this `version`. */
export async function catchUp(version) {
  while (busy) await underWay;
  if (version <= table().dataset.version) return;
  const before = underWay;
  const incoming = await poll(table().dataset.poll);
  if (incoming) await (underWay === before ? exchangeShowing(incoming) : catchUp(version));
}

function exchange(work) {
  busy = true;
  relax();
  underWay = work().catch(report).then(takeNextWish);
  return underWay;
}

function takeNextWish() {
  busy = false;
  releaseTaps();
  while (waiting.length && !busy) request(waiting.shift());
}

async function press(button) {
  const { form, name, value } = button;
  const url = button.getAttribute("formaction") ?? form.getAttribute("action");
  const values = { ...Object.fromEntries(new FormData(form)), [name]: value };
  if (value !== "auto" && !button.closest(".slot")) delete values.call; // It waits for a card.
  if (name === "move" || name === "hint") holdTaps();
  if (name === "move") noteMove();
  anticipate(button).catch(report); // A fault in the acting must not keep the move from being sent.
  // Taps made at a table that seemed stuck are not moves that the player means.
  const forgetTaps = () => (waiting = []);
  const incoming = await submit(url, values, forgetTaps);
  if (incoming) await present(incoming);
}

async function anticipate(button) {
  const face = button.querySelector("[data-card]");
  table().focus({ preventScroll: true });
  for (const details of table().querySelectorAll("details[open]")) details.open = false;
  if (button.name === "move") clearWords();
  if (face) layCard("south", face.cloneNode(true));
}
