/** A ticked call waits for the player's card, however often the table is redrawn meanwhile. */
import { find, room } from "./room.js";

let ticked = find(".asks :checked")?.id;

room.addEventListener("change", ({ target }) => {
  if (!target.closest(".asks")) return;
  ticked = target.checked ? target.id : undefined;
  showCall();
});

function showCall() {
  for (const call of room.querySelectorAll(".asks input")) call.checked = call.id === ticked;
}

/** For a table just put up, with the events that led to it. */
export function restoreCall(events) {
  const hasPlayed = events.some(({ kind, place }) => kind === "play" && place === "south");
  if (hasPlayed || !find(".asks")) ticked = undefined;
  showCall();
}
