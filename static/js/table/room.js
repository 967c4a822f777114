/** The part of the page that stays while tables come and go. */
import "../carried-notice.js";

export const room = document.getElementById("room");
export const table = () => document.getElementById("table");
export const find = (selector) => table().querySelector(selector);

/** Since it came from the server, which may be well before it was put up. */
export const tableAgeMs = () => Date.now() - table().dataset.arrivedAt;
table().dataset.arrivedAt = Date.now();

const NOTICE_MS = 6000;
const notice = document.getElementById("notice");
let clearing;

export function showNotice(text) {
  clearTimeout(clearing);
  if (notice.textContent !== text) notice.textContent = text;
}

export function flashNotice(text) {
  showNotice(text);
  clearing = setTimeout(showNotice, NOTICE_MS, "");
}

flashNotice(notice.textContent);
