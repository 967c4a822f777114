from contextlib import contextmanager

import pytest
from django.db import DatabaseError, connection
from django.test import Client
from django.urls import resolve

from matches.models import Match
from tests.brisca_site.sweep.routes import all_routes, paths_of, undone
from tests.support.people import client_of, new_guest, new_member

MOVE = {"ply": 0, "move": "resign", "phrase": "hello", "absent": 0}
WATCHING = {"/matches/%(match_id)s/": 200, "/matches/%(match_id)s/watch/": 302}
STRANGERS = {
    "nobody": Client,
    "guest": lambda: client_of(new_guest()),
    "member": lambda: client_of(new_member("Extraño")),
    "staff": lambda: client_of(new_member("Staff", is_staff=True)),
}


def routes_taking(parameter):
    routes = [route for route in all_routes() if parameter in route.parameters]
    assert len(routes) > 3
    return routes


def test_a_stranger_may_only_watch_a_live_table_and_can_open_no_other_match_in_play(world):
    before = list(Match.objects.order_by("pk").values())
    for stranger, new_client in STRANGERS.items():
        client = new_client()
        for route in routes_taking("match_id"):
            for match in (world.in_play, world.live, world.daily.match):
                path = route.path(world, match_id=match.pk)
                statuses = {client.get(path).status_code, client.post(path, MOVE).status_code}
                due = WATCHING.get(route.template, 404) if match == world.live else 404
                assert statuses - {405} == {due}, f"{stranger} at {route.template}"
    assert list(Match.objects.order_by("pk").values()) == before


def test_an_onlooker_cannot_change_a_finished_match(world):
    client = STRANGERS["member"]()
    before = Match.objects.values().get(pk=world.finished.pk)
    for route in routes_taking("match_id"):
        client.post(route.path(world, match_id=world.finished.pk), MOVE)
    assert Match.objects.values().get(pk=world.finished.pk) == before


def test_a_stranger_neither_sees_nor_changes_a_league(world):
    members = list(world.league.memberships.values())
    for new_client in STRANGERS.values():
        client = new_client()
        for route in routes_taking("league_id"):
            path = route.path(world)
            for response in (client.get(path), client.post(path, {"member": members[1]["id"]})):
                assert response.status_code in (302, 404, 405), route.template
                assert world.league.name not in response.text
    assert list(world.league.memberships.values()) == members


def test_the_admin_shows_a_player_nothing(world):
    client = client_of(world.owner)
    for route in all_routes():
        if route.is_admin:
            assert client.get(route.path(world)).status_code in (302, 403), route.template


def test_every_write_needs_the_csrf_token(world):
    client = client_of(world.owner, enforce_csrf_checks=True)
    for route in all_routes():
        if "unsubscribe_key" in route.parameters:  # RFC 8058: the key is all that a mail holds.
            continue
        path = route.path(world)
        assert not getattr(resolve(path).func, "csrf_exempt", False), route.template
        assert client.post(path, MOVE).status_code == 403, route.template


@contextmanager
def writes_refused():
    """Within a transaction, whose end undoes it on PostgreSQL."""
    is_sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA query_only = 1" if is_sqlite else "SET TRANSACTION READ ONLY")
        try:
            yield
        finally:
            if is_sqlite:
                cursor.execute("PRAGMA query_only = 0")


def test_reading_without_a_session_writes_nothing(world, django_assert_max_num_queries):
    for route in all_routes():
        for path in paths_of(route, world):
            client = Client()
            with undone(client), writes_refused(), django_assert_max_num_queries(50):
                assert client.get(path).status_code < 500, route.template
    client = Client()
    with undone(client), writes_refused(), pytest.raises(DatabaseError, match=r"read.?only"):
        client.post("/matches/new/", {"game": "brisca", "players": 2, "level": "easy"})
