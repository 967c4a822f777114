import pytest
from bs4 import BeautifulSoup
from django.test import Client

from tests.support.people import client_of
from tests.support.play import resign, start

pytestmark = pytest.mark.django_db

SPANISH = {"accept-language": "es-MX,es;q=0.9,en;q=0.5"}


def switch(client, path, language):
    page = BeautifulSoup(client.get(path, follow=True).text, "html.parser")
    return client.get(page.select_one(f".languages [lang={language}]")["href"], follow=True)


def test_a_first_arrival_follows_the_browsers_language():
    assert Client(headers=SPANISH).get("/faq/?a=1").url == "/es/faq/?a=1"


@pytest.mark.parametrize("accepted", ["", "de", "en-GB,it;q=0.8", "\0;q=x"])
def test_everyone_else_gets_english_without_a_prefix(accepted):
    page = Client(headers={"accept-language": accepted}).get("/faq/")
    assert page.headers["Content-Language"] == "en"
    assert "Accept-Language" in page.headers["Vary"]


def test_a_prefixed_address_is_served_as_asked():
    assert Client(headers=SPANISH).get("/it/faq/").headers["Content-Language"] == "it"


@pytest.mark.parametrize(("language", "prefix"), [("en", ""), ("it", "/it")])
def test_a_choice_keeps_the_page_and_then_outranks_the_browser(language, prefix):
    client = Client(headers=SPANISH)
    switched = switch(client, "/brisca/rules/?a=1&b=2", language)
    assert switched.redirect_chain == [(f"{prefix}/brisca/rules/?a=1&b=2", 302)]
    assert client.get("/", follow=True).headers["Content-Language"] == language


def test_only_pages_are_redirected(guest):
    match = start(guest)
    resign(match)
    client, table = client_of(guest, headers=SPANISH), match.get_absolute_url()
    assert client.get(table).url == f"/es{table}"
    assert client.get(table, headers={"hx-request": "true"}).status_code == 200
    assert client.post("/preferences/").status_code == 400
    for path in (f"{table}record.json", "/healthz", "/robots.txt", "/sitemap.xml"):
        assert client.get(path).status_code == 200
    assert client.get("/admin/").url.startswith("/admin/login/")


@pytest.mark.parametrize(
    "target", ["https://example.com/", "//example.com/", "/es//example.com/", "/es/\\example.com"]
)
def test_the_switcher_never_leads_off_the_site(client, target):
    assert client.get("/language/en/", {"next": target}).url in (
        "/",
        "/example.com/",
        "/example.com",
    )


def test_an_unknown_language_is_a_404(client):
    assert client.get("/language/xx/").status_code == 404
