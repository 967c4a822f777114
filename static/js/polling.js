/** Keeping a page fresh: at once by an event stream where there is one, and else by asking often. */
import { report } from "./report.js";

const VISIBLE_MS = 1000;
const HIDDEN_MS = 5000;
const STREAMING_MS = 8000; // Still often enough to show that the player is there.
const RECONNECT_MS = [1000, 3000, 3000, 5000, 10000, 30000];
const UNKNOWN = Infinity;

export const usualPause = (isStreaming) =>
  isStreaming ? STREAMING_MS : document.hidden ? HIDDEN_MS : VISIBLE_MS;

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

class Stream {
  isOpen = false;
  failures = 0;
  retryAt = 0;

  constructor(address, onNews) {
    Object.assign(this, { address, onNews });
  }

  open() {
    if (this.source || Date.now() < this.retryAt) return;
    this.source = new EventSource(this.address);
    this.source.onmessage = ({ data }) => this.onNews(Number(data));
    this.source.onopen = () => {
      Object.assign(this, { isOpen: true, failures: 0 });
      this.onNews(UNKNOWN); // For what happened before it opened.
    };
    // A browser gives up for good after a refusal, so all the retrying is done here.
    this.source.onerror = () => {
      if (this.isOpen) this.onNews(UNKNOWN);
      this.retryAt = Date.now() + RECONNECT_MS[Math.min(this.failures++, RECONNECT_MS.length - 1)];
      this.close();
    };
  }

  close() {
    this.source?.close();
    Object.assign(this, { source: undefined, isOpen: false });
  }
}
