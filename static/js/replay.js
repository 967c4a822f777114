// Steps through a replay without reloading the page. Every step is also a plain link.
import { fetchPage } from "./fetch-page.js";
import { lookAfter } from "./look.js";

const KEYS = { ArrowLeft: "previous", ArrowRight: "next" };
const current = () => document.getElementById("replay");
const words = (element) => element.textContent.trim().replace(/\s+/g, " ");

// Keys run one after another, so that five quick presses go five tricks on. Taps do not: from a
// step until it has been seen the replay is busy, and takes none.
let queue = Promise.resolve();
let waiting = 0;
let tappedAt = -Infinity;

function follow(id) {
  waiting += 1;
  current().setAttribute("aria-busy", "true");
  queue = queue.then(async () => {
    const url = document.getElementById(id)?.href;
    if (url) await show(url).catch(() => location.assign(url));
    waiting -= 1;
    takeTapsOnceSeen(current());
  });
}

async function takeTapsOnceSeen(replay) {
  replay.setAttribute("aria-busy", "true");
  await lookAfter(tappedAt);
  if (!waiting) replay.removeAttribute("aria-busy");
}

async function show(url) {
  const page = await fetchPage(url);
  const replay = page.getElementById("replay");
  if (!replay) throw new Error(`No replay at ${url}`);

  const focused = document.activeElement?.id;
  current().replaceWith(replay);
  document.getElementById(focused)?.focus({ preventScroll: true });
  // On a phone most links lie below the table that they change.
  replay.querySelector("[data-stage]").scrollIntoView({ block: "nearest" });
  document.title = page.title;
  history.replaceState(null, "", url);
  const news = [...replay.querySelectorAll("[data-announce]")].map(words);
  document.getElementById("replay-status").textContent = news.join(" · ");
}

const isModified = (event) => event.altKey || event.ctrlKey || event.metaKey;

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-step]");
  if (!link || isModified(event) || event.shiftKey) return;
  event.preventDefault();
  if (event.detail > 0) tappedAt = performance.now();
  follow(link.id);
});

document.addEventListener("keydown", (event) => {
  const direction = KEYS[event.key];
  if (!direction || isModified(event)) return;
  event.preventDefault();
  // A key held down must not run on after it is let go.
  if (event.repeat && waiting) return;
  follow(`${direction}-${event.shiftKey ? "card" : "trick"}`);
});
