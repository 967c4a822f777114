/**
 * Keeps a tournament's page up to date. After each attempt the document gets a "tournament:checked"
 * event, whose `detail` says whether the site answered.
 */
import { fetchPage } from "../fetch-page.js";
import { keepPolling } from "../polling.js";
import { UNKNOWN } from "../stream.js";
import { replaceFreshParts } from "./fresh-parts.js";

const STREAMING_MS = 20_000;
const POLLING_MS = 2000;
const DEADLINE_MS = 8000;
const SETTLE_MS = 500;

const freshness = document.getElementById("freshness");
let { version, spreadMs } = freshness.dataset;

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const someOfTheSpread = () => Math.random() * spreadMs;

// A page fetched while a form is on its way would take the message that the form leaves.
let sentAt = -Infinity;
addEventListener("submit", () => (sentAt = performance.now()));
const isResting = () => document.hidden || performance.now() - sentAt < DEADLINE_MS;

// Somebody who has just come back to the page is waiting for it.
let hasJustReturned = false;
document.addEventListener("visibilitychange", () => (hasJustReturned = !document.hidden));

async function hasChanged(announced) {
  if (announced !== UNKNOWN) return announced > version;
  const request = new AbortController();
  setTimeout(() => request.abort(), DEADLINE_MS);
  const response = await fetch(`${freshness.dataset.poll}?seen=${version}`, { signal: request.signal });
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.status === 200;
}

/** Each phone waits a moment of its own, and what changes meanwhile comes in the same fetch. */
async function refresh(announced) {
  const delay = hasJustReturned ? 0 : someOfTheSpread();
  hasJustReturned = false;
  if (!(await hasChanged(announced))) return;
  await sleep(delay);
  if (isResting()) return;
  const page = await fetchPage(location.href);
  ({ version, spreadMs } = page.getElementById("freshness").dataset);
  document.title = page.title;
  replaceFreshParts(page);
  await sleep(SETTLE_MS + spreadMs / 2);
}

async function check(announced) {
  const detail = await refresh(announced).then(() => true, () => false); // The next poll tries again.
  document.dispatchEvent(new CustomEvent("tournament:checked", { detail }));
}

const pause = (isStreaming) => (isStreaming ? STREAMING_MS : POLLING_MS) + someOfTheSpread();
keepPolling(check, freshness.dataset.events, pause, isResting);
