import { keepPolling } from "./polling.js";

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

keepPolling(refresh, places().dataset.events);
