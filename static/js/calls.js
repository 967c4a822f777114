/** Calls a member or a seeker to a table from whatever page they are on, and shows that they are on. */
import { fetchPage } from "./fetch-page.js";
import { refreshWaiting } from "./notices.js";
import { keepPolling } from "./polling.js";

const EAGER_MS = 3000;
const POLLING_MS = 20000;
const STREAMING_MS = 50000;
const calls = document.getElementById("calls");
const address = `${calls.dataset.source}?at=${encodeURIComponent(location.pathname)}`;
const dismissed = new Set();
let hasAsked = false;
let title;

const isEager = () => calls.childElementCount > 0;
const pause = (isStreaming) =>
  isEager() || !hasAsked ? EAGER_MS : isStreaming ? STREAMING_MS : POLLING_MS;
const markupOf = (element) => [...element.children].map((child) => child.outerHTML).join("");

async function refresh() {
  hasAsked = true;
  const page = await fetchPage(document.hidden ? `${address}&hidden` : address).catch(() => {}); // The next poll tries again.
  if (!page) return;
  const call = page.querySelector(".call");
  if (dismissed.has(call?.dataset.table)) call.remove();
  if (markupOf(page.body) === markupOf(calls)) return;
  show(page.body.children);
  refreshWaiting("waiting-count");
}

function show(news) {
  calls.replaceChildren(...news);
  const words = calls.querySelector(".call strong")?.textContent;
  if (words) {
    title ??= document.title;
    document.title = words;
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([200, 100, 200]);
  } else {
    // Only now, so that no card moves beneath a finger as the call comes.
    calls.classList.toggle("is-seeking", isEager());
    document.title = title ?? document.title;
    title = undefined;
  }
}

calls.addEventListener("click", ({ target }) => {
  if (!target.matches(".call__close")) return;
  dismissed.add(target.closest(".call").dataset.table);
  show(calls.querySelectorAll(".calls__seeking"));
});

keepPolling(refresh, calls.dataset.stream, pause, () => document.hidden && !isEager());
