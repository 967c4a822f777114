import { ringIfBegun } from "./doorbell.js";
import { fetchPage } from "./fetch-page.js";
import { keepPolling } from "./polling.js";
import { report } from "./report.js";

const PAUSE_MS = 3000; // With a stream too: each poll keeps the seeker's place and widens the search.
const waiting = document.getElementById("waiting");
const address = () => location.pathname + (document.hidden ? "?hidden" : ""); // Then a push is sent too.
let isLeaving = false;

async function refresh() {
  const page = await fetchPage(address()).catch(() => {}); // The next poll tries again.
  if (!page) return;
  const fresh = page.getElementById("waiting");
  await ringIfBegun(page).catch(report);
  if (!fresh) {
    isLeaving = true; // A second request to go would abort the first.
    location.replace(address());
  } else if (fresh.innerHTML !== waiting.innerHTML) waiting.replaceChildren(...fresh.childNodes);
}

keepPolling(refresh, waiting.dataset.events, () => PAUSE_MS, () => isLeaving);
