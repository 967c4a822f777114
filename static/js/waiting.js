import { ringIfBegun } from "./doorbell.js";
import { fetchPage } from "./fetch-page.js";
import { keepPolling } from "./polling.js";
import { report } from "./report.js";

const PAUSE_MS = 3000; // With a stream too: each poll keeps the seeker's place and widens the search.
const waiting = document.getElementById("waiting");

async function refresh() {
  const page = await fetchPage(location.pathname).catch(() => {}); // The next poll tries again.
  if (!page) return;
  const fresh = page.getElementById("waiting");
  await ringIfBegun(page).catch(report);
  if (!fresh) location.replace(location.pathname);
  else if (fresh.innerHTML !== waiting.innerHTML) waiting.replaceChildren(...fresh.childNodes);
}

keepPolling(refresh, waiting.dataset.events, () => PAUSE_MS);
