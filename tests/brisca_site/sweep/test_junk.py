"""No junk in a path, a query, a field or a header gives a 500."""

from urllib.parse import parse_qsl, quote, urlencode, urlsplit

import pytest
from bs4 import BeautifulSoup
from django.test import Client
from django.urls import Resolver404, resolve

from tests.brisca_site.sweep.routes import all_routes, paths_of, undone
from tests.support.people import PASSWORD, client_of, new_member

JUNK = [
    b"a\x00b",
    b"9" * 300,
    b"-9223372036854775809",
    b"\xed\xa0\x80\xff",  # Half a surrogate pair, then no UTF-8 at all.
    "²\u202e\r\n//[".encode(),
    b"0001-01-01",
    b"9999-12-31",
    b"",
]
# No junk gets past their converter.
UUIDS = ("match_id", "link_id", "league_id", "puzzle_id", "tournament_id")
TYPED = {"password": PASSWORD, "email": "new@example.org"}


class Sweeper:
    def __init__(self, client):
        client.raise_request_exception = False
        self.client, self.crashes, self.requests = client, set(), 0

    def send(self, method, path, fields=(), **meta):
        encoded = urlencode(fields)
        with undone(self.client):
            if method == "POST":
                form = "application/x-www-form-urlencoded"
                response = self.client.post(path, encoded, content_type=form, **meta)
            else:
                response = self.client.get(path, QUERY_STRING=encoded, **meta)
        self.requests += 1
        if response.status_code >= 500:
            self.crashes.add(f"{method} {path[:80]} {encoded[:120]}: {response.exc_info[1]!r:.99}")
        return response

    def spoil_each_field(self, method, path, fields):
        for name in fields:
            for junk in JUNK:
                self.send(method, path, fields | {name: junk})

    def assert_no_crash(self, at_least):
        assert not self.crashes, "\n".join(sorted(self.crashes))
        assert self.requests >= at_least


def requests_offered(html, here):
    """Each form with values that it would accept, and each link that has a query."""
    page = BeautifulSoup(html, "html.parser")
    for form in page.select("form"):
        controls = form.select("[name]:not([name=csrfmiddlewaretoken], [formaction])")
        fields = {
            control["name"]: control.get("value") or TYPED.get(control.get("type"), "Pepe")
            for control in reversed(controls)
        }
        method = form.get("method", "get").upper()
        yield method, urlsplit(form.get("action", "")).path or here, fields
        for button in form.select("[formaction]"):
            yield method, button["formaction"], fields
    for attribute in ("href", "hx-get", "data-poll"):
        for element in page.select(f"[{attribute}*='?']"):
            url = urlsplit(element[attribute])
            yield "GET", url.path or here, dict(parse_qsl(url.query))


def crawl(sweeper, paths, seen):
    """The fields that the pages at these paths offer, each kind of request once."""
    for here in paths:
        response = sweeper.send("GET", here)
        html = response.text if "html" in response.get("Content-Type", "") else ""
        for method, path, fields in requests_offered(html, here):
            try:
                kind = (method, resolve(path).route)
            except Resolver404:  # Another language's copy of a page.
                continue
            if any((kind, name) not in seen for name in fields):
                seen.update((kind, name) for name in fields)
                yield method, path, fields


@pytest.mark.proof
def test_junk_in_each_field_of_each_form_and_link(world):
    routes = [route for route in all_routes() if not route.is_admin]
    paths = [path for route in routes for path in paths_of(route, world)]
    seen = set()
    for client in (Client(), client_of(world.owner)):
        sweeper = Sweeper(client)
        for request in list(crawl(sweeper, paths, seen)):
            sweeper.spoil_each_field(*request)
        sweeper.assert_no_crash(at_least=len(paths) + 100)


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_junk_in_the_path_and_the_usual_parameters_of_every_route(world, method):
    sweeper = Sweeper(client_of(world.owner))
    names = ["next", "page", "before", "date", "level", "game", "ply", "move", "member", "email"]
    names += ["played"]
    for route in all_routes():
        if route.is_admin:
            continue
        for junk in JUNK[:4]:
            sweeper.send(method, route.path(world), dict.fromkeys(names, junk))
            for name in route.parameters:
                chosen = {"match_id": world.finished.pk, name: quote(junk)}
                if name not in UUIDS:
                    sweeper.send(method, route.path(world, **chosen))
    sweeper.assert_no_crash(at_least=200)


def test_junk_in_the_admin(world):
    sweeper = Sweeper(client_of(new_member("Staff", is_staff=True, is_superuser=True)))
    for route in all_routes():
        if route.is_admin and route.template.count("/") == 4 and not route.parameters:
            for junk in JUNK[:2]:
                sweeper.send("GET", route.path(world), {"q": junk, "p": junk})
                sweeper.send("GET", route.path(world), {"pk__exact": junk})
                sweeper.send("GET", f"{route.path(world)}{quote(junk)}/change/")
                sweeper.send("POST", f"{route.path(world)}{quote(junk)}/close/")
    filtered = dict.fromkeys(["q", "players", "game__exact", "public__exact"], "1")
    sweeper.spoil_each_field("GET", "/admin/live/invitation/", filtered)
    sweeper.spoil_each_field("GET", "/admin/brisca_site/daytotal/", {"days": 30})
    renaming = f"/admin/leaderboard/league/{world.league.pk}/change/"
    sweeper.spoil_each_field("POST", renaming, {"name": ""})
    sweeper.assert_no_crash(at_least=20)


def test_junk_in_headers_and_cookies(world):
    sweeper = Sweeper(Client(enforce_csrf_checks=True))
    headers = ["ACCEPT", "ACCEPT_LANGUAGE", "HOST", "ORIGIN", "REFERER", "HX_CURRENT_URL"]
    for junk in [text.decode("latin-1") for text in JUNK if b"\x00" not in text]:
        cookies = "; ".join(f"{name}={junk}" for name in ("sessionid", "csrftoken", "messages"))
        metas = [{f"HTTP_{name}": junk} for name in headers]
        metas += [{"HTTP_COOKIE": cookies}, {"HTTP_COOKIE": 'sessionid="aaaaaaaa\\000"'}]
        for meta in [*metas, {"CONTENT_LENGTH": junk}]:
            sweeper.send("GET", "/language/es/", **meta)
            sweeper.send("POST", "/accounts/login/", {"login": "Ciro"}, **meta)
    sweeper.assert_no_crash(at_least=100)
