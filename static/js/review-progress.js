// Follows an analysis under way, and reloads the review when there is something new to show.
import { fetchPage } from "./fetch-page.js";

const SOONEST_MS = 1000;
const LATEST_MS = 15000;

async function poll(panel, wait) {
  const bar = panel.querySelector("progress");
  const status = panel.querySelector("[role=status]");
  let hasMoved = false;
  try {
    const latest = (await fetchPage(panel.dataset.poll)).querySelector("[data-poll]");
    if (!latest) return location.reload();
    const { value } = latest.querySelector("progress");
    const { textContent } = latest.querySelector("[role=status]");
    hasMoved = value !== bar.value;
    bar.value = value;
    if (status.textContent !== textContent) status.textContent = textContent;
  } catch {
    // The connection may be back by the next poll.
  }
  const next = hasMoved ? SOONEST_MS : Math.min(wait * 1.25, LATEST_MS);
  setTimeout(poll, next, panel, next);
}

const panel = document.querySelector("[data-poll]");
if (panel) {
  panel.querySelector("a").hidden = true;
  setTimeout(poll, SOONEST_MS, panel, SOONEST_MS);
}
