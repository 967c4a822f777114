/** Brings the list of what waits, and its count, up to date on a page that has stayed open. */
import { fetchPage } from "./fetch-page.js";

/** Of the elements with these ids. */
export async function refreshWaiting(...ids) {
  const source = document.getElementById("waiting-count")?.dataset.source;
  const page = source && (await fetchPage(source).catch(() => {})); // The next page will have it.
  for (const id of page ? ids : []) {
    const [shown, fresh] = [document, page].map((each) => each.getElementById(id));
    if (shown && fresh && shown.textContent !== fresh.textContent) shown.replaceWith(fresh);
  }
}

// Only on coming back to it, so that no row moves beneath a finger.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && document.querySelector(".waiting-list")) refreshWaiting("waiting", "waiting-count");
});
