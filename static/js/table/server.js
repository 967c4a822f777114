/** Talking to the server over a connection that may drop. */
import { carryNotice } from "../carried-notice.js";
import { flashNotice, room, showNotice, table } from "./room.js";
import { parse } from "./screen.js";
import { eventsOf } from "./stage.js";

const RETRY_MS = [500, 1000, 2000, 3000];
const headers = { "X-CSRFToken": room.querySelector("[name=csrfmiddlewaretoken]")?.value };
let offline = false;
let isUnseen = false;

export const isOffline = () => offline;

/**
 * Sends a form's values until the server answers, and returns the new table.
 * Sending twice is safe: a move names the ply it answers, so it applies once.
 */
export async function submit(url, values, onDelay) {
  for (let attempt = 0; ; attempt++) {
    // Given the form as its source, htmx would add whichever button was tapped last.
    const reply = await ask("POST", url, { source: room, values, headers });
    if (reply?.status === 429) {
      flashNotice(room.dataset.tooFast);
      if (!values.move) return undefined; // A card already on the table must get through.
    } else if (reply) {
      const incoming = tableIn(reply);
      if (!incoming) carryNotice(room.dataset.dropped);
      else if (attempt && reply.status === 409 && shows(incoming, values.move)) {
        incoming.querySelector(".note--refusal")?.remove(); // An earlier copy got through.
      }
      return incoming;
    }
    onDelay();
    const pause = RETRY_MS[Math.min(attempt, RETRY_MS.length - 1)];
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

/** Whether `move` is what happened next, and not another made elsewhere meanwhile. */
function shows(incoming, move) {
  if (["next", "resign", "decline"].includes(move)) return true;
  const [first] = eventsOf(incoming);
  if (first?.place !== "south" || first.kind === "deal") return false;
  return move === "auto" || move === (first.kind === "swap" ? "swap" : first.faces[0]?.dataset.card);
}

/** The new table, or nothing if it has not changed. */
export async function poll(url) {
  // After an outage the clock has more time than the page shows. And the server sends word of a
  // turn until it knows that somebody has looked.
  const { hidden } = document;
  if (offline || (isUnseen && !hidden)) url += "&stamp=";
  const reply = await ask("GET", hidden ? `${url}&hidden` : url, { source: document.body });
  if (reply && reply.status !== 204) isUnseen = hidden;
  return reply && reply.status !== 204 ? tableIn(reply) : undefined;
}

async function ask(verb, url, options) {
  let reply;
  const handler = (_, { xhr }) => (reply = xhr.status < 500 ? xhr : undefined);
  await htmx.ajax(verb, url, { ...options, handler }).catch(() => {});
  if (offline !== !reply) {
    offline = !reply;
    showNotice(offline ? room.dataset.offline : "");
  }
  return reply;
}

function tableIn(reply) {
  const incoming = parse(reply.responseText);
  // Signed in or out in another tab, say: a fresh page has a fresh token, or says what is wrong.
  if (!incoming) location.replace(table().dataset.address);
  return incoming;
}
