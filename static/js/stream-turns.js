/**
 * Over HTTP/1.1 a browser has six connections to a site for all its tabs, and a stream holds one.
 * So only the latest few to ask have a stream. Web Locks would do this, but only under https.
 */
const MOST_STREAMS = 3;

export class Turn {
  id = Math.random();
  askedAt;
  later = new Set(); // Who has asked since, and still wants one.

  constructor(onLost) {
    if (!window.BroadcastChannel) return;
    this.tabs = new BroadcastChannel("stream-turns");
    this.tabs.onmessage = ({ data: { id, askedAt } }) => {
      const isLater = askedAt > this.askedAt || (askedAt === this.askedAt && id > this.id);
      if (isLater) this.later.add(id);
      else this.later.delete(id);
      if (!this.isOurs) onLost();
    };
  }

  get isOurs() {
    return this.tabs ? this.later.size < MOST_STREAMS : !document.hidden;
  }

  ask() {
    if (this.askedAt === undefined) this.tell(Date.now());
  }

  giveUp() {
    if (this.askedAt !== undefined) this.tell(undefined);
  }

  tell(askedAt) {
    this.askedAt = askedAt;
    this.later.clear();
    this.tabs?.postMessage({ id: this.id, askedAt });
  }
}
