import { keepPolling } from "./polling.js";

keepPolling(() => {
  const places = document.getElementById("places");
  const asked = htmx.ajax("GET", places.dataset.poll, { target: places, swap: "outerHTML" });
  return asked.catch(() => {}); // The next poll tries again.
});
