// Keeps the time left in the day current. It counts from the server's figure, so the
// visitor's own clock may be wrong.

const TICK_MS = 5000;

for (const chip of document.querySelectorAll("[data-seconds-left]")) {
  const { secondsLeft, pattern, over } = chip.dataset;
  const endsAt = Date.now() + secondsLeft * 1000;
  const timer = setInterval(() => {
    const minutes = Math.ceil((endsAt - Date.now()) / 60_000);
    if (minutes > 0) {
      chip.textContent = pattern.replace("{h}", Math.floor(minutes / 60)).replace("{m}", minutes % 60);
      return;
    }
    clearInterval(timer);
    chip.replaceChildren(Object.assign(document.createElement("a"), { href: "", textContent: over }));
  }, TICK_MS);
}
