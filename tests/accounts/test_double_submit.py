"""A browser may drop the answer to the first tap, so the second may carry the old cookies."""

from datetime import timedelta
from functools import partial

import pytest
from django.contrib.auth import get_user
from django.test import Client

from accounts.models import Player, User
from matches.invitations.models import Reservation
from matches.models import Match
from tests.matches.invitations.test_invitation import open_table
from tests.support.forms import button_on, press, twin_of
from tests.support.people import PASSWORD, client_of, new_guest
from tests.support.play import resign, start
from tests.support.races import all_at_once

pytestmark = pytest.mark.django_db

SIGN_UP = "/accounts/signup/"
NURIA = {"username": "Nuria", "password1": PASSWORD, "password2": PASSWORD}


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("players", [2, 4])
def test_a_newcomer_who_taps_take_a_seat_three_times_at_once_is_one_guest(client, players):
    link = open_table(Client(), players)
    button = button_on(client, link, "Take a seat")
    taps = [twin_of(client) for _ in range(3)]
    answers = all_at_once([partial(press, tap, button, nickname="Ana") for tap in taps])
    assert len({answer.url for answer in answers}) == 1
    assert all(tap.get(answers[0].url).status_code == 200 for tap in taps)
    assert len({tap.cookies["sessionid"].value for tap in taps}) == 1
    assert Player.objects.count() == 2


def test_a_second_tap_on_another_button_is_still_the_same_guest(client):
    link = open_table(Client(), players=4)
    button = button_on(client, link, "Take a seat")
    second = twin_of(client)
    press(client, button, nickname="Ana")
    press(second, button, nickname="Ana", side=0)
    assert sorted(Reservation.objects.values_list("number", flat=True)) == [0, 2]
    assert "That’s you" in second.get(link).text


def test_a_form_that_failed_can_be_put_right(client):
    link = open_table(Client())
    button = button_on(client, link, "Take a seat")
    assert press(client, button, nickname="").status_code == 400
    assert press(client, button, nickname="Ana").status_code == 302


def test_a_fresh_page_acts_again_and_going_back_gives_a_fresh_page(client):
    for _ in range(2):
        press(client, button_on(client, "/", "Start"))
    assert Match.objects.count() == 2
    assert "no-store" in client.get("/tables/new/")["Cache-Control"]


def test_a_program_that_posts_the_same_fields_twice_means_both(client):
    client.get("/")
    choices = {"game": "brisca", "players": 2, "level": "easy"}
    assert client.post("/matches/new/", choices).url != client.post("/matches/new/", choices).url


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("page_id", [{}, {"page_id": ""}], ids=["page", "program"])
def test_two_sign_ups_at_once_both_reach_the_one_account_with_the_guests_history(page_id):
    guest = new_guest()
    resign(start(guest))
    client = client_of(guest)
    button = button_on(client, SIGN_UP, "Sign up")
    taps = [twin_of(client), twin_of(client)]
    all_at_once([partial(press, tap, button, **NURIA, **page_id) for tap in taps])
    assert {get_user(tap) for tap in taps} == {User.objects.get()}
    assert Player.objects.get().tallies.get().played == 1


def test_another_browser_cannot_be_handed_the_session_by_posting_the_same_form(client):
    button, victim = button_on(client, SIGN_UP, "Sign up"), Client(enforce_csrf_checks=True)
    press(client, button, **NURIA)
    victim.get("/")
    assert press(victim, button, **NURIA).status_code == 403
    assert get_user(victim).is_anonymous


def test_the_same_sign_up_a_minute_later_is_refused(client, time_machine):
    time_machine.move_to("2026-03-11", tick=False)
    button = button_on(client, SIGN_UP, "Sign up")
    late = twin_of(client)
    press(client, button, **NURIA)
    time_machine.shift(timedelta(seconds=61))
    assert "Somebody already has that name" in press(late, button, **NURIA).text
    assert get_user(late).is_anonymous
