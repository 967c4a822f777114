/** Putting the server's table on the screen without losing the player's place in it. */
import { report } from "../report.js";
import { celebrate } from "./moment.js";
import { markNames } from "./names.js";
import { find, room, table } from "./room.js";
import { holdTaps, markTable } from "./seen.js";
import { sound } from "./sounds.js";
import { clearWords, eventsOf, perform } from "./stage.js";
import { restoreCall } from "./ticked-call.js";
import { showTitle } from "./title.js";

const LONGEST_PRESS_MS = 1500;
const announcer = document.getElementById("announcer");
let pressEnded = Promise.resolve();

// A table replaced between press and release would swallow the tap.
room.addEventListener("pointerdown", () => {
  pressEnded = new Promise((resolve) => {
    const options = { once: true, capture: true };
    addEventListener("click", () => setTimeout(resolve), options);
    addEventListener("pointercancel", resolve, options);
    setTimeout(resolve, LONGEST_PRESS_MS);
  });
});

export function parse(html) {
  const incoming = new DOMParser().parseFromString(html, "text/html").getElementById("table");
  if (incoming) incoming.dataset.arrivedAt = Date.now();
  return incoming;
}

/** Shows what has happened, step by step, and then the table as it now is. */
export async function present(incoming) {
  const events = eventsOf(incoming);
  const isNewlyWon = incoming.querySelector(".result--won .result__head") && !find(".result");
  speak(incoming, events);
  if (events.length || positionOn(incoming) !== positionOn(table())) holdTaps();
  const ending = eventsOf(incoming, "#ending"); // Of the hand before one that has dealt itself.
  if (ending.length) {
    clearWords();
    await perform(ending, table()).catch(report);
  }
  if (events.length) {
    if (events[0].kind === "deal") replaceTable(incoming);
    clearWords();
    // The acting is only a courtesy: whatever goes wrong in it, the true table follows.
    await perform(events, incoming).catch(report);
  }
  if (isNewlyWon) await celebrate(incoming).catch(report);
  await pressEnded;
  replaceTable(incoming);
  restoreCall(events);
  table().classList.toggle("is-new", events.length > 0);
  if (events.length && find(".is-my-turn")) sound("turn");
}

const positionOn = (root) =>
  `${root.querySelector('[name="ply"]')?.value} ${root.querySelector(".result")?.className}`;

function speak(incoming, events) {
  const remarksOf = (root) => [...root.querySelectorAll(".remark")].map((p) => p.textContent);
  const heard = remarksOf(table());
  const news = remarksOf(incoming).filter((remark) => !heard.includes(remark));
  const { say, turn } = incoming.dataset;
  if (events.length || !table().dataset.say.endsWith(say)) news.push(say);
  if (news.length) announcer.replaceChildren(...markNames(news.join(" ")));
  showTitle(turn);
}

function replaceTable(incoming) {
  const focused = document.activeElement;
  const hadFocus = focused === document.body || table().contains(focused);
  const opened = [...table().querySelectorAll("details[open]")].map((details) => details.id);
  // The element itself stays: moving the focus to a new one would cut a screen reader short.
  htmx.swap(table(), incoming.innerHTML, { swapStyle: "innerHTML", settleDelay: 0 });
  table().className = incoming.className;
  markTable();
  const { address } = incoming.dataset; // So that a reload resumes a lesson or a puzzle too.
  if (address !== location.pathname + location.search) history.replaceState(null, "", address);
  Object.assign(table().dataset, incoming.dataset);
  for (const id of opened) find(`#${id}`)?.setAttribute("open", "");
  if (hadFocus) (twinOf(focused) ?? table()).focus({ preventScroll: true });
}

function twinOf({ id, name, value, href, form }) {
  if (id) return document.getElementById(id);
  if (name) return find(`button[name="${name}"][value="${value}"]`);
  const controls = [...table().querySelectorAll("a, button")];
  return controls.find((c) => (href ? c.href === href : form && c.form?.action === form.action));
}
