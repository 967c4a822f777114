/** Keeping a page fresh: at once by an event stream where there is one, and else by asking often. */
import { report } from "./report.js";
import { Stream, UNKNOWN } from "./stream.js";

const VISIBLE_MS = 1000;
const HIDDEN_MS = 2000;
const SLOW_MS = 10000;
const STREAMING_MS = 8000; // Still often enough to show that the player is there.

export const usualPause = (isStreaming) =>
  isStreaming ? STREAMING_MS : document.hidden ? HIDDEN_MS : VISIBLE_MS;

/** Where nobody need be seen, and the others may be hours away. */
export const slowPause = (isStreaming) => (isStreaming ? 60 : document.hidden ? 6 : 1) * SLOW_MS;

/**
 * Calls `poll` for good, one call at a time, with the newest version announced since the last call,
 * or with Infinity if it cannot tell. While `isResting()` there is no stream and no call.
 */
export async function keepPolling(poll, address, pause = usualPause, isResting = () => false) {
  let wanted;
  let wake = () => {};
  const want = (version) => {
    wanted = Math.max(wanted ?? version, version);
    wake();
  };
  const stream = new Stream(address, want);
  // A phone that has slept may hold a stream that is dead, and has missed what it carried.
  const resume = () => document.hidden || (stream.close(), want(UNKNOWN));
  document.addEventListener("visibilitychange", resume);
  addEventListener("online", resume);
  addEventListener("pagehide", () => stream.close());
  document.addEventListener("freeze", () => stream.close()); // Frozen, it could not give way.

  for (;;) {
    if (isResting()) stream.close();
    else stream.open();
    if (wanted === undefined) {
      await new Promise((resolve) => {
        wake = resolve;
        setTimeout(resolve, pause(stream.isOpen));
      });
    }
    const version = wanted ?? UNKNOWN;
    wanted = undefined;
    if (!isResting()) await poll(version).catch(report);
  }
}
