// Shows each push, and opens its page. /service-worker.js loads this beside worker.js.

const windows = () => clients.matchAll({ type: "window", includeUncontrolled: true });

/** Browsers end the subscription of a site that shows nothing, so one that is not needed is closed. */
async function show({ title, body, lang, url, tag, silent }) {
  const address = new URL(url, location.origin);
  const isSeen = (await windows()).some((each) => each.focused && each.url === address.href);
  const data = address.origin === location.origin ? address.href : location.origin;
  const sound = silent || isSeen ? { silent: true } : { renotify: true };
  await registration.showNotification(title, { body, lang, icon: SITE.icon, tag, data, ...sound });
  if (isSeen) for (const each of await registration.getNotifications({ tag })) each.close();
}

async function openPage(address) {
  const there = (await windows()).find((each) => each.url === address);
  await (there ? there.focus() : clients.openWindow(address));
}

/** Only if the session that asked for pushes is still this browser's. */
async function resubscribe() {
  const answer = await fetch(SITE.pushOn); // It leads to the address in the player's language.
  const { key, token } = await answer.json();
  if (!key) return;
  const fresh = await registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const { endpoint, keys } = fresh.toJSON();
  const body = new URLSearchParams({ endpoint, ...keys, csrfmiddlewaretoken: token });
  await fetch(answer.url, { method: "POST", body });
}

addEventListener("push", (event) => event.waitUntil(show(event.data.json())));

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});

addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe()));
