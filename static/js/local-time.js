// Rewrites what the `moment` filter wrote, in the reader's zone, however it arrives on the page.

const DAY = { day: "numeric", month: "short" };
const TIME = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
const DATE = { ...DAY, year: "numeric" };
const FORMATS = { date: DATE, time: TIME, date_time: { ...DAY, ...TIME }, all: { ...DATE, ...TIME } };

customElements.define("local-time", class extends HTMLElement {
  connectedCallback() {
    const time = this.querySelector("time");
    const format = FORMATS[this.getAttribute("parts")];
    time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, format);
  }
});
