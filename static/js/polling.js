import { report } from "./report.js";

const VISIBLE_MS = 1000;
const HIDDEN_MS = 5000;
const SLOW_MS = 10000;

/**
 * Calls `poll` for good, one call at a time: less often in a hidden tab, at once on coming back.
 * While `isSlow()`, it is called seldom, and never in a hidden tab.
 */
export async function keepPolling(poll, isSlow = () => false) {
  let wake = () => {};
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  for (;;) {
    await new Promise((resolve) => {
      wake = resolve;
      setTimeout(resolve, isSlow() ? SLOW_MS : document.hidden ? HIDDEN_MS : VISIBLE_MS);
    });
    if (isSlow() && document.hidden) continue;
    try {
      await poll();
    } catch (error) {
      report(error);
    }
  }
}
