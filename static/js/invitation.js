import { ringIfBegun } from "./doorbell.js";
import { fetchPage } from "./fetch-page.js";
import { keepPolling, slowPause, usualPause } from "./polling.js";

const places = () => document.getElementById("places");

function refresh() {
  const asked = htmx.ajax("GET", places().dataset.poll, { target: places(), swap: "outerHTML" });
  return asked.catch(() => {}); // The next poll tries again.
}

// Closing or leaving the table changes it, and the news would reload this page before it has gone.
let isLeaving = false;
addEventListener("submit", () => (isLeaving = true));
addEventListener("pageshow", () => (isLeaving = false));
addEventListener("htmx:beforeOnLoad", (event) => isLeaving && event.preventDefault());

// The server reloads the page when the match begins, which in a hidden tab must first be heard.
addEventListener("htmx:beforeOnLoad", async (event) => {
  if (isLeaving || !document.hidden || !event.detail.xhr.getResponseHeader("HX-Refresh")) return;
  event.preventDefault();
  isLeaving = true;
  await fetchPage(location.pathname).then(ringIfBegun).catch(() => {}); // The match matters more.
  location.reload();
});

keepPolling(refresh, places().dataset.events, places().dataset.pace === "slow" ? slowPause : usualPause);
