from pathlib import Path
from urllib.parse import urlsplit
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from django.apps import apps
from django.contrib.staticfiles import finders
from django.template import engines

from brisca_site.pages.crawlers import PUBLIC_PAGES
from tests.support.people import client_of

pytestmark = pytest.mark.django_db

SITE = "http://testserver"
PRIVATE = [
    "/profile/",
    "/profile/history/",
    "/profile/delete/",
    "/preferences/",
    "/accounts/login/",
]


def listed(client):
    return [
        url.text
        for url in ElementTree.fromstring(client.get("/sitemap.xml").text).iter()
        if url.tag.endswith("loc")
    ]


def read(client, address):
    response = client.get(address)
    assert response.status_code == 200, address
    return BeautifulSoup(response.text, "html.parser")


def content(page, selector):
    return page.select_one(f"meta[{selector}]")["content"]


def test_every_page_in_the_sitemap_describes_itself_and_names_its_translations(client):
    addresses, english = listed(client), []
    assert len(addresses) == 3 * len(PUBLIC_PAGES)
    for address in addresses:
        page = read(client, address)
        others = {link["hreflang"]: link["href"] for link in page.select("link[hreflang]")}
        assert page.select_one("[rel=canonical]")["href"] == others[page.html["lang"]] == address
        assert others.keys() == {"en", "es", "it", "x-default"}
        assert set(others.values()) <= set(addresses)
        assert len(page.select("h1")) == 1
        assert content(page, "property='og:title'") == page.title.text
        assert content(page, "property='og:description'") == content(page, "name=description")
        assert content(page, "property='og:image'") == f"{SITE}/static/icons/preview.png"
        if page.html["lang"] == "en":
            english += [page.title.text, content(page, "name=description")]
    assert len(set(english)) == len(english)


@pytest.mark.parametrize("path", PRIVATE)
def test_personal_pages_are_kept_out_of_search_engines(guest, path):
    page = read(client_of(guest), path)
    assert content(page, "name=robots") == "noindex"
    assert page.select("[rel=canonical]") == []


def test_only_reading_pages_creates_no_row(client):
    for address in [*listed(client), *PRIVATE, "/accounts/signup/"]:
        read(client, address)
    client.get("/language/es/")
    for label in ("accounts", "sessions", "matches", "leaderboard"):
        assert not any(model.objects.exists() for model in apps.get_app_config(label).get_models())


def test_a_title_stays_text_in_the_link_preview():
    source = '{% extends "base.html" %}{% block title %}"{{ name }}"{% endblock %}'
    name = '</title><b content="x">'
    html = engines["django"].from_string(source).render({"name": name})
    page = BeautifulSoup(html, "html.parser")
    assert content(page, "property='og:title'") == f'"{name}" · Brisca & Briscola'
    assert page.b is None


def test_robots_txt_points_to_the_sitemap(client):
    assert f"Sitemap: {SITE}/sitemap.xml" in client.get("/robots.txt").text


def test_the_manifest_starts_in_the_pages_language_and_its_icons_have_their_stated_size(client):
    manifest = client.get(read(client, "/it/").select_one("[rel=manifest]")["href"]).json()
    assert manifest["start_url"] == "/it/"
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        file = finders.find(urlsplit(icon["src"]).path.removeprefix("/static/"))
        header = Path(file).read_bytes()
        assert icon["sizes"] == f"{int.from_bytes(header[16:20])}x{int.from_bytes(header[20:24])}"
