// Lets the start be typed in the reader's time zone. The page comes with it in the site's.

const box = document.querySelector("[data-start]");
const { zone, starts_at: start } = box.closest("form").elements;
const own = Intl.DateTimeFormat().resolvedOptions().timeZone;

function onTheWallClock(moment) {
  return new Date(moment - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

if (own && own !== "Etc/Unknown") {
  if (!zone.value && box.dataset.start) start.value = onTheWallClock(new Date(box.dataset.start));
  zone.value = own;
  const note = box.querySelector("[data-own-zone]");
  note.textContent = note.dataset.ownZone;
}
