"""Those who wait at an invitation, for each other or for a rematch."""

from datetime import timedelta

import pytest
from django.test import Client

from matches.invitations.models import Invitation
from matches.invitations.tasks import sweep_tables
from matches.models import Match
from tests.matches.invitations.test_invitation import join, open_table, seated
from tests.support.forms import button_on, press
from tests.support.people import client_of, new_guest
from tests.support.play import resign
from tests.support.tables import HTMX, soup_of, start_with_friends

pytestmark = pytest.mark.django_db

A_WHILE = timedelta(seconds=21)


@pytest.fixture(autouse=True)
def _stop_the_clock(time_machine):
    time_machine.move_to("2026-03-11", tick=False)


@pytest.fixture
def waiting(client):
    """The link of a table for four, and a friend who has joined its host."""
    link, friend = open_table(client, players=4), Client()
    join(link, "Pepe", friend)
    return link, friend


def offered_at_home(client):
    return [link["href"] for link in soup_of(client.get("/")).select("#waiting a")]


def test_while_the_host_is_here_nobody_else_starts_or_frees_a_seat(client, waiting, time_machine):
    link, friend = waiting
    time_machine.shift(A_WHILE)
    client.get(soup_of(client.get(link)).select_one("#places")["data-poll"], headers=HTMX)
    page = friend.get(link).text
    assert not any(words in page for words in ("away", "Start now", "Free this seat"))
    assert friend.post(f"{link}fill/").status_code == 409
    friend.post(
        f"{link}free/", {"reservation": Invitation.objects.get().reservations.get(number=0).pk}
    )
    assert Invitation.objects.get().reservations.count() == 2


def test_once_the_host_is_away_the_others_are_told_and_may_start(client, waiting, time_machine):
    link, friend = waiting
    poll = soup_of(friend.get(link)).select_one("#places")["data-poll"]
    time_machine.shift(A_WHILE)
    assert friend.get(poll, headers=HTMX)["HX-Refresh"] == "true"
    assert soup_of(friend.get(link)).select_one(".place__away")
    for outsider in (Client(), client_of(new_guest())):
        assert outsider.post(f"{link}fill/").status_code == 409
    press(friend, button_on(friend, link, "Start now"))
    assert seated(Match.objects.get()) == ["Host (guest)", "Pepe (guest)", "medium", "medium"]
    assert offered_at_home(client) == [Match.objects.get().get_absolute_url()]


def test_whoever_frees_the_hosts_seat_takes_over(client, waiting, time_machine):
    link, friend = waiting
    time_machine.shift(A_WHILE)
    button = button_on(friend, link, "Free this seat")
    assert press(Client(), button).status_code == 409
    press(friend, button)
    assert "Close the table" in friend.get(link).text
    assert "Take a seat" in client.get(link).text
    join(link, "Host", client)
    assert "Start now" not in client.get(link).text


def test_a_waiting_table_is_on_the_home_page_until_it_expires(client, waiting, time_machine):
    link, friend = waiting
    assert [offered_at_home(each) for each in (client, friend, Client())] == [[link], [link], []]
    time_machine.shift(timedelta(days=1))
    assert offered_at_home(client) == []


@pytest.mark.parametrize("name", ["Ana", "A" * 20])
def test_guests_of_one_name_are_told_apart(client, name):
    link = open_table(client, players=4, nickname=name)
    for nickname in (name, name.lower(), name):
        join(link, nickname)
    names = [seat.nickname.capitalize() for seat in Match.objects.get().seats.order_by("number")]
    assert names == [name.capitalize(), *(f"{name[:18].capitalize()} {n}" for n in (2, 3, 4))]


@pytest.fixture
def ended():
    match, guests = start_with_friends()
    return resign(match).match, *map(client_of, guests)


def ask(client, match):
    return client.post(f"/matches/{match.pk}/rematch/").url


def test_a_rematch_names_who_is_awaited_and_offers_no_link(ended):
    match, first, _ = ended
    link = ask(first, match)
    page = soup_of(first.get(link))
    assert "Rematch" in page.h1.text
    assert "Friend1" in page.select_one(".place--free").text
    assert not page.select("#link, .qr-code")
    assert "for those who played" in Client().get(link).text


def test_a_rematch_asked_for_much_later_is_offered_at_home(ended, time_machine):
    match, first, second = ended
    time_machine.shift(timedelta(hours=3))
    link = ask(first, match)
    assert offered_at_home(second) == [link, match.get_absolute_url()]  # Its end is news too.
    press(second, button_on(second, link, "Yes, play again"))
    assert seated(Match.objects.get(ended_at=None)) == seated(match)


def test_a_rematch_of_an_older_match_is_a_new_one_and_meets_the_others_request(ended):
    match, first, second = ended
    ask(first, match), ask(second, match)
    later = resign(Match.objects.get(ended_at=None)).match
    ask(first, match)
    assert ask(second, later) == Match.objects.get(ended_at=None).get_absolute_url()


def test_a_rematch_that_one_played_alone_does_not_stand_in_the_way(ended):
    match, first, second = ended
    first.post(f"{ask(first, match)}fill/")
    resign(Match.objects.get(ended_at=None))
    ask(second, match), ask(first, match)
    assert seated(Match.objects.get(ended_at=None)) == seated(match)


def test_an_expired_request_for_a_rematch_is_withdrawn(ended, time_machine):
    match, first, second = ended
    ask(first, match)
    time_machine.shift(timedelta(hours=25))
    sweep_tables()
    assert "Ready for a rematch" not in second.get(match.get_absolute_url()).text
