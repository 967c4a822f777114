/** Counts down to a round's end, or up from its draw, by the site's clock and not the reader's. */
const TICK_MS = 500;
const NEAR_SECONDS = 3 * 60 * 60; // Further off, the date says more.

const siteIsAheadMs = Date.parse(document.getElementById("freshness").dataset.now) - Date.now();

function asClock(seconds) {
  const time = new Date(seconds * 1000).toISOString();
  return seconds < 60 * 60 ? time.slice(14, 19) : time.slice(12, 19);
}

customElements.define("round-clock", class extends HTMLElement {
  connectedCallback() {
    this.timer = setInterval(() => this.tick(), TICK_MS);
    this.tick();
  }

  disconnectedCallback() {
    clearInterval(this.timer);
  }

  tick() {
    const [date, timer] = this.children;
    const { over } = this.dataset;
    const ahead = Math.ceil((Date.parse(date.querySelector("time").dateTime) - Date.now() - siteIsAheadMs) / 1000);
    const isOver = Boolean(over) && ahead <= 0;
    timer.hidden = Math.abs(ahead) > NEAR_SECONDS;
    date.hidden = !timer.hidden;
    timer.querySelector("small").hidden = isOver;
    timer.querySelector("b").textContent = isOver ? over : asClock(Math.max(over ? ahead : -ahead, 0));
    this.classList.toggle("is-over", isOver);
  }
});
