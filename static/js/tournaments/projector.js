/** Turns the projector's pages, keeps its screen awake, and says when the site cannot be reached. */
const TURN_MS = 12_000;
const STALE_MS = 15_000; // Of failing, so that one lost request alarms nobody.

const [turning, pause, resume, next, stale] = ["turning", "pause", "resume", "next", "stale"].map((id) => document.getElementById(id));
const slides = () => [...document.querySelectorAll(".slide")];
const heading = () => document.getElementById("title").textContent;

let shown = slides().findIndex((slide) => !slide.hidden);
let shownUnder = heading();
let isPaused = pause.hidden;
let timer;
let failingSince;

function show(index) {
  const all = slides();
  shown = (index + all.length) % all.length;
  all.forEach((slide, each) => (slide.hidden = each !== shown));
  turning.hidden = all.length === 1;
  turning.firstElementChild.textContent = turning.dataset.pattern.replace("{number}", shown + 1).replace("{count}", all.length);
}

function turnTo(index) {
  show(index);
  clearTimeout(timer);
  if (!isPaused) timer = setTimeout(() => turnTo(shown + 1), TURN_MS);
}

function setPaused(wanted) {
  isPaused = pause.hidden = wanted;
  resume.hidden = next.hidden = !wanted;
  (wanted ? resume : pause).focus();
  turnTo(shown);
}

const actions = { pause: () => setPaused(true), resume: () => setPaused(false), next: () => turnTo(shown + 1) };
turning.addEventListener("click", (event) => {
  event.preventDefault();
  actions[event.target.closest("a")?.id]?.();
});

// A presenter's remote control sends these too.
const STEPS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };
addEventListener("keydown", ({ key }) => key in STEPS && turnTo(shown + STEPS[key]));

// A new round, or the end, is shown from its first page. A result leaves the page where it is.
document.addEventListener("tournament:replaced", () => {
  if (heading() === shownUnder) return show(Math.min(shown, slides().length - 1));
  shownUnder = heading();
  turnTo(0);
});

document.addEventListener("tournament:checked", ({ detail: hasAnswered }) => {
  failingSince = hasAnswered ? undefined : (failingSince ?? Date.now());
  stale.hidden = hasAnswered || Date.now() - failingSince < STALE_MS;
});

// The lock is lost whenever the page is hidden, and may be refused.
const stayAwake = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
turnTo(shown);
