"""The worker's own handlers in Chromium. What it would ask of the system is recorded instead."""

from benchmarks.rig.push_service import Browser
from notices.models import Subscription
from tests.support.alerts import subscribed

RECORD = """(given) => {
  self.asked = [];
  registration.showNotification = async (title, options) => asked.push({ title, ...options });
  clients.openWindow = async (opened) => asked.push({ opened });
  WindowClient.prototype.focus = async function () { asked.push({ focused: this.url }); };
  PushManager.prototype.subscribe = async () => ({ toJSON: () => given });
}"""
RAISE = """async ([name, fields]) => {
  let work;
  const event = Object.assign(new Event(name), { waitUntil: (it) => (work = it) });
  if (name === "push") event.data = { json: () => fields };
  else event.notification = { close() {}, ...fields };
  dispatchEvent(event);
  await work;
  return asked.pop();
}"""


def test_it_shows_a_push_opens_its_page_and_replaces_a_subscription(
    live_server, new_page, guest, settings
):
    page = new_page(base_url=live_server.url, service_workers="allow", locale="it-IT")
    name = settings.SESSION_COOKIE_NAME
    session = {"name": name, "value": subscribed(guest).client.cookies[name].value}
    page.context.add_cookies([session | {"url": live_server.url}])
    with page.context.expect_event("serviceworker") as started:
        page.goto("/it/faq/")
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    worker, keys = started.value, Browser().subscription
    endpoint = keys.pop("endpoint")
    worker.evaluate(RECORD, {"endpoint": endpoint, "keys": keys})

    def push(url):
        return worker.evaluate(RAISE, ["push", {"title": "Tocca a te", "url": url, "tag": "one"}])

    shown = push("/it/daily/")
    assert (shown["title"], shown["tag"], shown["renotify"]) == ("Tocca a te", "one", True)
    assert worker.evaluate(RAISE, ["notificationclick", shown]) == {
        "opened": f"{live_server.url}/it/daily/"
    }
    assert worker.evaluate(RAISE, ["notificationclick", {"data": page.url}]) == {
        "focused": page.url
    }
    assert push("https://example.org/")["data"] == live_server.url

    worker.evaluate(RAISE, ["pushsubscriptionchange", {}])
    assert Subscription.objects.get().endpoint == endpoint
