// Keeps static files, and shows the offline page when a navigation fails. It stores nothing else.
// SITE comes from /service-worker.js, which loads this as a classic script.

const STORE = `brisca-${SITE.release}`;
const HASHED = /^\/static\/.+\.[0-9a-f]{12}\.\w+$/;
const PATIENCE_MS = 4000;
const LATEST_LANGUAGE = new URLSearchParams(location.search).get("language");

const pause = () => new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
const stored = (url) => caches.match(url, { cacheName: STORE, ignoreVary: true }).catch(() => null);
const isHashed = (url) => url.origin === location.origin && HASHED.test(url.pathname);

async function keep(url, response) {
  if (response.status === 200) await (await caches.open(STORE)).put(url, response);
}

async function install() {
  const pages = Object.values(SITE.offlinePages).map((url) => new Request(url, { credentials: "omit" }));
  await (await caches.open(STORE)).addAll([...pages, ...SITE.offlineFiles]);
  await skipWaiting();
}

/** Where a browser can be told so, moves, polls and streams do not even wake this worker. */
async function stepAside(event) {
  await event.addRoutes([
    { condition: { requestMethod: "GET", requestMode: "navigate" }, source: "fetch-event" },
    { condition: { urlPattern: "/static/*" }, source: "fetch-event" },
    { condition: { urlPattern: "/*" }, source: "network" },
  ]);
}

async function activate() {
  await registration.navigationPreload?.enable(); // So that no page waits for this worker to start.
  for (const name of await caches.keys()) if (name !== STORE) await caches.delete(name);
  await clients.claim();
}

async function hashedFile(event) {
  const kept = await stored(event.request.url);
  if (kept) return kept;
  const response = await fetch(event.request);
  event.waitUntil(keep(event.request.url, response.clone()));
  return response;
}

/** One that came before this worker did. It is copied from the browser's cache, never downloaded. */
async function keepUsed(url) {
  await keep(url, await fetch(url, { cache: "only-if-cached", mode: "same-origin" }));
}

function offlinePageFor(url) {
  const prefix = new URL(url).pathname.split("/")[1];
  const pages = new Map(Object.entries(SITE.offlinePages));
  return pages.get(prefix) ?? pages.get(LATEST_LANGUAGE) ?? pages.get("en");
}

/** A page that is only slow is waited for, as long as the site answers a lighter question. */
async function unlessCutOff(answer, probe) {
  for (;;) {
    const response = await Promise.race([answer, pause()]);
    if (response) return response;
    const question = fetch(probe, { method: "HEAD", credentials: "omit", cache: "no-store" });
    if (!(await Promise.race([answer, question, pause()]))) throw new Error("No answer");
  }
}

async function fromTheSite(event) {
  const response = (await event.preloadResponse) ?? (await fetch(event.request));
  if (response.type === "error") throw new Error("No connection"); // Firefox's failed preload.
  return response;
}

async function page(event) {
  const offlinePage = offlinePageFor(event.request.url);
  const answer = fromTheSite(event);
  try {
    return await unlessCutOff(answer, offlinePage);
  } catch {
    return (await stored(offlinePage)) ?? answer;
  }
}

addEventListener("install", (event) => {
  stepAside(event).catch(() => null);
  event.waitUntil(install());
});

addEventListener("activate", (event) => event.waitUntil(activate()));

addEventListener("message", (event) => {
  const used = event.data.filter((url) => isHashed(new URL(url)));
  event.waitUntil(Promise.allSettled(used.map(keepUsed)));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(page(event));
  else if (isHashed(url)) event.respondWith(hashedFile(event));
  else if (SITE.offlineFiles.includes(url.pathname)) { // In development, where they may change.
    event.respondWith(fetch(request).catch(() => stored(request.url)));
  }
});
