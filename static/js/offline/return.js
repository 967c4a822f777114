// The offline page stands at the address that failed, so reloading returns to it.

const PAUSE_MS = 2000;
const DEADLINE_MS = 5000;
const { probe } = document.querySelector("[data-probe]").dataset;

async function returnIfReachable() {
  const request = new AbortController();
  setTimeout(() => request.abort(), DEADLINE_MS);
  const options = { method: "HEAD", credentials: "omit", cache: "no-store", signal: request.signal };
  const answer = await fetch(probe, options).catch(() => null);
  if (answer?.ok) location.reload();
  else setTimeout(returnIfReachable, PAUSE_MS);
}

if (location.pathname !== probe) setTimeout(returnIfReachable, PAUSE_MS);
