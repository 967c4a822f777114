"""An account that is suspended, or closed for good."""

import json
from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.utils import timezone

from accounts.models import Player, User
from accounts.players import GUEST_TOKEN
from matches.models import Match
from moderation.models import Action
from tests.support.people import PASSWORD, client_of, sign_in
from tests.support.play import start
from tests.support.tables import HTMX

START = {"game": "brisca", "players": 2, "level": "easy"}


@pytest.fixture(params=["suspended", "closed"])
def standing(request, member):
    User.objects.update(is_active=False)
    if request.param == "suspended":
        until = timezone.now() + timedelta(days=2)
        Action.objects.create(player=member, kind="suspend", reason="cheating", until=until)
    return f"This account is {request.param}"


@pytest.fixture(params=["open session", "signing in"])
def browser(request, member, standing):
    if request.param == "open session":
        return client_of(member)
    client = Client()
    assert sign_in(client, member).url == "/accounts/inactive/"
    return client


def test_its_member_is_told_and_never_becomes_a_guest(member, standing, browser):
    table = start(member).get_absolute_url()
    for page in (
        browser.get("/"),
        browser.get("/accounts/inactive/"),
        browser.post("/matches/new/", START),
        browser.post(f"{table}move/", {"ply": 0, "move": "auto"}, headers=HTMX),
    ):
        assert (page.status_code, standing in page.text) == (403, True)
    assert (Player.objects.get(), Match.objects.count()) == (member, 1)


def test_they_can_download_and_erase(browser):
    download = browser.post("/profile/download/", {"password": PASSWORD})
    assert json.loads(b"".join(download.streaming_content))["account"]["name"] == "Ángela"
    erased = browser.post("/profile/delete/", {"password": PASSWORD}, follow=True)
    assert "has been erased" in erased.text
    assert not User.objects.exists()


def test_they_can_sign_out_and_play_as_a_guest(browser):
    browser.post("/accounts/logout/")
    assert get_user(browser).is_anonymous
    assert browser.post("/matches/new/", START).status_code == 302


def test_no_page_left_open_to_them_asks_for_what_would_be_refused(member, standing):
    page = client_of(member).get("/privacy/")
    assert (page.status_code, 'id="calls"' in page.text) == (200, False)


def test_the_session_goes_on_when_a_suspension_is_over(member, standing, time_machine):
    browser = client_of(member)
    time_machine.move_to(timezone.now() + timedelta(days=2))
    assert browser.get("/").status_code == (200 if "suspended" in standing else 403)


def test_a_guest_made_in_a_suspended_members_session_is_claimed(member, guest):
    match, browser = start(guest), client_of(member)
    session = browser.session
    session[GUEST_TOKEN] = guest.guest_token
    session.save()
    assert browser.get(match.get_absolute_url()).status_code == 200
    assert member.seats.get().match == match
