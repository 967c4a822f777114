/** Talking to the server over a connection that may drop. */
import { flashNotice, room, showNotice } from "./room.js";
import { parse } from "./screen.js";

const RETRY_MS = [500, 1000, 2000, 3000];
let offline = false;

export const isOffline = () => offline;

/**
 * Sends a button's form until the server answers, and returns the new table.
 * Sending twice is safe: a move names the ply it answers, so it applies once.
 */
export async function submit(form, url, values, onDelay) {
  for (let attempt = 0; ; attempt++) {
    const reply = await ask("POST", url, { source: form, values });
    if (reply?.status === 429) {
      flashNotice(room.dataset.tooFast);
      if (!values.move) return undefined; // A card already on the table must get through.
    } else if (reply) {
      const incoming = tableIn(reply);
      // "Already moved on" only means that the first copy got through.
      if (attempt && reply.status === 409) incoming?.querySelector(".note--refusal")?.remove();
      return incoming;
    }
    onDelay();
    const pause = RETRY_MS[attempt] ?? RETRY_MS.at(-1);
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

/** The new table, or nothing if it has not changed. */
export async function poll(url) {
  const reply = await ask("GET", document.hidden ? `${url}&hidden` : url, { source: document.body });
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
  if (!incoming) location.replace(room.dataset.address);
  return incoming;
}
