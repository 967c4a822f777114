// Once the page has all that it needs, installs the service worker and names the files used so far.

addEventListener("load", async () => {
  try {
    await navigator.serviceWorker.register(`/service-worker.js?language=${document.documentElement.lang}`);
    if (navigator.serviceWorker.controller) return;
    const { active } = await navigator.serviceWorker.ready;
    active.postMessage(performance.getEntriesByType("resource").map((entry) => entry.name));
  } catch {
    // Plain http, a private window or no signal: the site works without it.
  }
});
