/** One event stream, which reconnects, and gives way to those of tabs that were looked at later. */
import { Turn } from "./stream-turns.js";

const RECONNECT_MS = [1000, 3000, 3000, 5000, 10000, 30000];
export const UNKNOWN = Infinity;

export class Stream {
  isOpen = false;
  failures = 0;
  retryAt = 0;

  constructor(address, onNews) {
    Object.assign(this, { address, onNews });
    this.turn = new Turn(() => this.drop());
  }

  open() {
    this.turn.ask();
    if (!this.turn.isOurs) return this.drop();
    if (this.source || Date.now() < this.retryAt) return;
    this.source = new EventSource(this.address);
    this.source.onmessage = ({ data }) => this.onNews(Number(data));
    this.source.onopen = () => {
      Object.assign(this, { isOpen: true, failures: 0 });
      this.onNews(UNKNOWN); // For what happened before it opened.
    };
    // A browser gives up for good after a refusal, so all the retrying is done here.
    this.source.onerror = () => {
      this.retryAt = Date.now() + RECONNECT_MS[Math.min(this.failures++, RECONNECT_MS.length - 1)];
      this.drop();
    };
  }

  close() {
    this.turn.giveUp();
    this.disconnect();
  }

  /** The page must now poll, and may have missed something. */
  drop() {
    if (this.isOpen) this.onNews(UNKNOWN);
    this.disconnect();
  }

  disconnect() {
    this.source?.close();
    Object.assign(this, { source: undefined, isOpen: false });
  }
}
