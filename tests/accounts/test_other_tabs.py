"""A sign-in replaces the session and the CSRF secret under whatever else is open or under way."""

from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.utils import timezone

from accounts.models import Player
from matches.invitations import lobby
from matches.models import Match
from tests.support.forms import button_on, press, twin_of
from tests.support.people import client_of, sign_in
from tests.support.play import start
from tests.support.races import meanwhile
from tests.support.tables import HTMX

OWN_ORIGIN = {"Origin": "http://testserver"}


def test_a_form_from_before_the_sign_in_goes_through(guest, member):
    invitation = lobby.invite(guest, "Nonna", start(guest).variant)
    client = client_of(guest)
    button = button_on(client, invitation.get_absolute_url(), "Start now")
    sign_in(client, member)
    client = twin_of(client)
    assert press(client, button).status_code == 403
    assert press(client, button, headers={"Origin": "https://else.example"}).status_code == 403
    assert (
        press(client, button, headers=OWN_ORIGIN, csrfmiddlewaretoken="x" * 64).status_code == 403
    )
    response = press(client, button, headers=OWN_ORIGIN)
    assert response.url == Match.objects.get(invitation=invitation).get_absolute_url()
    assert "csrftoken" not in response.cookies


def test_a_request_sent_with_the_old_session_leaves_the_new_cookie_alone(guest, member):
    client, match = client_of(guest), start(guest)
    button = button_on(client, "/", "Start")
    in_flight = twin_of(client)
    sign_in(client, member)
    answers = [in_flight.get(match.get_absolute_url(), headers=HTMX), press(in_flight, button)]
    assert [answer.status_code for answer in answers] == [404, 409]
    assert "in another tab" in answers[1].text
    assert not any("sessionid" in answer.cookies for answer in answers)
    assert list(Player.objects.all()) == [member]


def test_a_sign_in_during_a_move_keeps_both(guest, member):
    Player.objects.update(last_active_at=timezone.now() - timedelta(days=2))  # Due for renewal.
    client, match = client_of(guest), start(guest)
    button = button_on(client, match.get_absolute_url(), "Play for me")
    with meanwhile("matches.computer.advise", lambda: sign_in(client, member)):
        answer = press(twin_of(client), button, headers=HTMX)
    assert (answer.status_code, "sessionid" in answer.cookies) == (200, False)
    assert member.seats.get().match.ply > match.ply
    assert get_user(client) == member.user


@pytest.mark.parametrize(
    ("page", "label"), [("/", "Start"), ("/briscola/", "Today’s challenge Medium")]
)
def test_a_sign_in_while_a_match_is_being_dealt_gets_a_clear_answer(guest, member, page, label):
    client = client_of(guest)
    button = button_on(client, page, label)
    with meanwhile("matches.computer.answer", lambda: sign_in(client, member)):
        answer = press(twin_of(client), button)
    assert (answer.status_code, "sessionid" in answer.cookies) == (409, False)
    assert not Match.objects.exists()


def test_signing_out_still_clears_the_cookie(member):
    assert client_of(member).post("/accounts/logout/").cookies["sessionid"].value == ""
