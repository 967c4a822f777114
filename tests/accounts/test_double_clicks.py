"""A browser drops the answer to the first click, so the second carries the old cookies."""

from copy import deepcopy
from datetime import timedelta
from functools import partial
from threading import Barrier

import pytest
import time_machine
from django.contrib.auth import get_user
from django.test import Client

from accounts import forms
from accounts.models import Player, User
from tests.leaderboard.support import at_once, begin
from tests.support.people import PASSWORD, client_of, new_guest, new_member
from tests.support.play import resign, start

URL = "/accounts/signup/"
NURIA = {
    "username": "Nuria",
    "email": "nuria@example.com",
    "password1": PASSWORD,
    "password2": PASSWORD,
}
WRONG = {"password1": "as-de-oros-11", "password2": "as-de-oros-11"}


def two_clicks(player):
    first, second = client_of(player), Client()
    first.get("/preferences/")  # Any form sets the CSRF cookie.
    second.cookies = deepcopy(first.cookies)
    return first, second


@pytest.fixture
def second_click(guest):
    resign(start(guest))
    first, second = two_clicks(guest)
    first.post(URL, NURIA)
    return second


def test_the_second_click_on_sign_up_signs_in_with_the_guests_history(second_click):
    assert second_click.post(URL, NURIA | {"next": "/daily/"}).url == "/daily/"
    assert get_user(second_click).player.tallies.get().played == 1


def test_two_sign_ups_at_once_both_reach_the_one_account(transactional_db):
    guest = new_guest()
    resign(start(guest))
    clicks = two_clicks(guest)
    answers = at_once(*(partial(click.post, URL, NURIA) for click in clicks))
    assert [answer.status_code for answer in answers] == [302, 302]
    assert {get_user(click) for click in clicks} == {User.objects.get()}
    assert Player.objects.get().tallies.get().played == 1


def is_refused(client, answers):
    page = client.post(URL, answers).text
    return "Somebody already has that name" in page and get_user(client).is_anonymous


@pytest.mark.parametrize("change", [WRONG, {"username": "NURIA"}, {"username": "Ángela"}])
def test_a_different_sign_up_from_that_browser_is_refused(member, second_click, change):
    assert is_refused(second_click, NURIA | change)


def test_the_same_sign_up_from_another_browser_is_refused(second_click, client):
    client.get(URL)
    assert is_refused(client, NURIA)


def test_the_same_sign_up_a_minute_later_is_refused(second_click):
    with time_machine.travel(User.objects.get().date_joined + timedelta(seconds=61)):
        assert is_refused(second_click, NURIA)


def test_repeating_a_sign_up_is_no_way_round_the_limit_on_wrong_passwords(second_click):
    for _ in range(10):
        second_click.post(URL, NURIA | WRONG)
    assert second_click.post(URL, NURIA).status_code == 429


@pytest.mark.parametrize("new_player", [new_guest, partial(new_member, "Ana")])
def test_erasing_twice_at_once_erases_once(transactional_db, monkeypatch, new_player):
    player, both_asked = new_player(), Barrier(2, timeout=30)
    resign(begin(player).match)
    clicks = two_clicks(player)
    monkeypatch.setattr(forms.PasswordCheckForm, "_post_clean", lambda form: both_asked.wait())
    answers = at_once(
        *(partial(c.post, "/profile/delete/", {"password": PASSWORD}) for c in clicks)
    )
    assert [answer.status_code for answer in answers] == [302, 302]
    assert not Player.objects.exists()
    assert not User.objects.exists()
