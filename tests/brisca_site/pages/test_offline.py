"""The service worker and its page."""

import gzip
import json
import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.contrib.staticfiles import finders
from playwright.sync_api import expect

from brisca_site.pages import offline
from tests.support.browser import assert_accessible
from tests.support.people import client_of
from tests.support.play import start
from tests.support.processes import wait_until

PAGES = ["/offline.html", "/es/offline.html", "/it/offline.html"]
CONTROLLED = "navigator.serviceWorker.controller !== null"
STORED = """async () => {
  const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const requests = await Promise.all(stores.map((store) => store.keys()));
  return requests.flat().map((request) => new URL(request.url).pathname);
}"""


def told_to_the_worker(client):
    return json.loads(re.search(r"{.*}", client.get("/service-worker.js").text)[0])


@pytest.mark.parametrize("path", [*PAGES, "/service-worker.js"])
def test_it_is_the_same_for_everybody_and_needs_no_database(
    member, client, path, django_assert_num_queries
):
    signed_in = client_of(member, headers={"accept-language": "it"})
    with django_assert_num_queries(0):
        own = signed_in.get(path)
    assert (own.status_code, own.text, own.cookies) == (200, client.get(path).text, {})


def test_every_page_registers_it_even_the_table(guest):
    for path in ("/", start(guest).get_absolute_url()):
        assert "js/offline/register.js" in client_of(guest).get(path).text


def test_installing_fetches_no_pack_and_only_a_few_kilobytes(client, db):
    site, home = told_to_the_worker(client), client.get("/").text
    assert list(site["offlinePages"].values()) == PAGES
    files = [name for name in site["offlineFiles"] if name not in home]
    files += [f"/static/js/offline/{name}.js" for name in ("worker", "pushes", "register")]
    bodies = [Path(finders.find(name.removeprefix("/static/"))).read_bytes() for name in files]
    bodies += [client.get(path).content for path in (*PAGES, "/service-worker.js")]
    assert sum(len(gzip.compress(body)) for body in bodies) < 6000
    assert not any("/cards/" in name for name in site["offlineFiles"])


def test_a_release_replaces_the_worker_and_its_store(live_server, new_page, client, monkeypatch):
    page = new_page(base_url=live_server.url, service_workers="allow")
    for release in ("one", "two"):
        monkeypatch.setattr(offline, "staticfiles_storage", SimpleNamespace(manifest_hash=release))
        store = f"brisca-{told_to_the_worker(client)['release']}"
        page.goto("/faq/")
        page.evaluate("navigator.serviceWorker.ready.then((it) => it.update()).then(() => null)")
        wait_until(lambda store=store: page.evaluate("caches.keys()") == [store])


@pytest.mark.parametrize("broker", ["files"])
def test_with_the_site_stopped_or_hung_a_table_waits_and_comes_back(site, new_page):
    web = site.web()
    page = new_page(base_url=web.url, service_workers="allow", locale="es-PR")
    page.goto("/")
    wait_until(lambda: page.evaluate(CONTROLLED))
    page.locator("form:has([name=game][value=briscola]) button").first.click()
    page.wait_for_url("**/matches/*/")
    table = page.url
    wait_until(lambda: any("/table/main." in path for path in page.evaluate(STORED)))
    kept = [path for path in page.evaluate(STORED) if path not in PAGES]
    assert [path for path in kept if not re.fullmatch(r"/static/.+\.\w{12}\.\w+", path)] == []
    assert any("/css/frame." in path for path in kept)  # From before the worker came.

    web.kill_all()
    page.goto("/faq/")  # Its address names no language.
    expect(page.locator("h1")).to_have_text("Sin señal")
    assert_accessible(page)
    page.goto(table)
    expect(page.locator("h1")).to_have_text("Sin señal")
    web = site.web(port=web.port)
    expect(page.locator("#table")).to_be_visible()

    for process in web.descendants():
        process.suspend()
    with web.not_supervising():
        page.reload()
        expect(page.locator("h1")).to_have_text("Sin señal")
        for process in web.descendants():
            process.resume()
    expect(page.locator("#table")).to_be_visible()
    assert page.url == table
