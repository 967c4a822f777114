/** Keeps a private page fresh, shows that its player is here, and takes them to their table. */
import { ringIfHidden } from "../doorbell.js";
import { keepPolling, slowPause, usualPause } from "../polling.js";
import { report } from "../report.js";
import { replaceFreshParts } from "./fresh-parts.js";

const DEADLINE_MS = 8000;
const POLLING_MS = 3000; // With no stream. A whole hall may be asking.

const own = document.getElementById("own");
let address = own.dataset.poll;
let isLeaving = false;

async function refresh() {
  const request = new AbortController();
  setTimeout(() => request.abort(), DEADLINE_MS);
  const response = await fetch(address, { signal: request.signal });
  const table = response.headers.get("Location");
  if (table || response.status === 404) {
    isLeaving = true;
    if (table) await ringIfHidden().catch(report);
    location.replace(table ?? location.pathname); // A dead link's page says so.
  } else if (response.status === 200) {
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    address = page.getElementById("own").dataset.poll;
    replaceFreshParts(page);
  }
}

keepPolling(
  () => refresh().catch(() => {}), // The next poll tries again.
  own.dataset.events,
  (isStreaming) => Math.max((own.dataset.pace === "slow" ? slowPause : usualPause)(isStreaming), POLLING_MS),
  () => isLeaving,
);
