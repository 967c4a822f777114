import { keepPolling } from "./polling.js";

const places = () => document.getElementById("places");

function refresh() {
  const asked = htmx.ajax("GET", places().dataset.poll, { target: places(), swap: "outerHTML" });
  return asked.catch(() => {}); // The next poll tries again.
}

keepPolling(refresh, places().dataset.events);
