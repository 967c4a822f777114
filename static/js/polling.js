import { report } from "./report.js";

const VISIBLE_MS = 1000;
const HIDDEN_MS = 5000;

/** Calls `poll` for good, one call at a time: slowly in a hidden tab, at once on coming back. */
export async function keepPolling(poll) {
  let wake = () => {};
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  for (;;) {
    await new Promise((resolve) => {
      wake = resolve;
      setTimeout(resolve, document.hidden ? HIDDEN_MS : VISIBLE_MS);
    });
    try {
      await poll();
    } catch (error) {
      report(error);
    }
  }
}
