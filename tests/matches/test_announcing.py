import socket

import pytest
from django.db import transaction

from accounts.players import erase
from games.rules import Game, Variant
from matches.invitations import lobby
from matches.moves import current_state
from tests.support.people import client_of, new_guest
from tests.support.play import start, step
from tests.support.strangers import paired
from tests.support.tables import HTMX, post_move, soup_of, start_with_friends

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def heard(settings):
    """Returns what has been sent to the event process since it was last asked."""
    with socket.socket(type=socket.SOCK_DGRAM) as listener:
        listener.bind(("127.0.0.1", 0))
        listener.settimeout(0.05)
        settings.EVENTS_PORT = listener.getsockname()[1]

        def messages():
            try:
                return [listener.recv(100).decode(), *messages()]
            except TimeoutError:
                return []

        yield messages


def channel_in(client, path, attribute="data-events"):
    return soup_of(client.get(path)).select_one(f"[{attribute}]")[attribute].split("/")[-2]


def test_each_change_is_announced_by_its_version_alone_and_nothing_else_is(heard):
    match, guests = start_with_friends()
    client = client_of(guests[0])
    channel = channel_in(client, match.get_absolute_url())
    post_move(client, match, "Ao", ply=99)
    assert heard() == []
    step(current_state(match.pk))
    client.post(f"/matches/{match.pk}/say/", {"ply": 1, "phrase": "hello"})
    erase(guests[1])
    assert heard() == [f"{channel} {version}" for version in (1, 2, 3)]


def test_nothing_is_announced_before_it_is_committed_or_against_the_computer(heard):
    match, _ = start_with_friends()
    with transaction.atomic():
        step(current_state(match.pk))
        assert heard() == []
        transaction.set_rollback(True)
    step(current_state(start(new_guest()).pk))
    assert heard() == []


def test_a_host_and_a_seeker_hear_that_somebody_has_come(heard, member):
    client, invitation = client_of(member), lobby.invite(member, "", Variant(Game.BRISCA, 4))
    at_table = channel_in(client, invitation.get_absolute_url())
    lobby.join(invitation.pk, new_guest(), "Nonna")
    assert heard() == [f"{at_table} 0"]
    own = channel_in(client, "/faq/", "data-stream")
    paired(member, new_guest())
    assert f"{own} 0" in heard()


def test_a_stream_is_on_the_event_port_unless_a_proxy_serves_the_page(settings):
    match, guests = start_with_friends()
    client = client_of(guests[0])

    def address(**options):
        page = soup_of(client.get(match.get_absolute_url(), **options))
        return page.select_one("#table")["data-events"]

    assert client.get(address()).status_code == 204
    settings.EVENTS_PORT = 8100
    assert address(headers={"host": "[::1]:8000"}).startswith("http://[::1]:8100/events/")
    assert address(secure=True).startswith("/events/")


def test_phrases_said_in_quick_succession_are_all_shown():
    match, guests = start_with_friends(4, 4)
    for phrase in ("load", "any_trump"):
        client_of(guests[0]).post(f"/matches/{match.pk}/say/", {"ply": 0, "phrase": phrase})
    table = soup_of(client_of(guests[2]).get(match.get_absolute_url(), headers=HTMX))
    assert table.select_one(".seat__phrase").text == "Load it! · Have you a trump?"
