/** This browser's subscription to pushes. A form carries the site's key, and the endpoint that it knows. */

const DEADLINE_MS = 15000;

export const ownZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Why push cannot work here, if it cannot. */
export function obstacle() {
  if (!isSecureContext) return "insecure";
  if ("PushManager" in window && "Notification" in window && navigator.serviceWorker) {
    return Notification.permission === "denied" ? "denied" : undefined;
  }
  return navigator.standalone === false ? "tab" : "unsupported"; // Only Apple's browsers have it.
}

/** Call it within a tap, since it asks for permission. True if pushes will now come. */
export async function turnOn(form) {
  return !obstacle() && (await Notification.requestPermission()) === "granted" && inTime(subscribe(form));
}

/** Asks nothing. A browser may have replaced its subscription, and the site its key. True if pushes come. */
export async function mend(form) {
  return !obstacle() && Notification.permission === "granted" && inTime(subscribe(form));
}

function inTime(work) {
  const late = new Promise((resolve) => setTimeout(resolve, DEADLINE_MS, false));
  return Promise.race([work.catch(() => false), late]);
}

async function subscribe({ dataset, elements }) {
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: dataset.key };
  const subscription = await pushManager.subscribe(options).catch(async (error) => {
    if (error.name !== "InvalidStateError") throw error;
    await (await pushManager.getSubscription()).unsubscribe(); // It was made for another key.
    return pushManager.subscribe(options);
  });
  const { endpoint, keys } = subscription.toJSON();
  if (endpoint === dataset.endpoint) return true;
  const body = new URLSearchParams({ endpoint, ...keys, zone: ownZone() });
  body.set("csrfmiddlewaretoken", elements.csrfmiddlewaretoken.value);
  return (await fetch(dataset.push, { method: "POST", body })).ok;
}
