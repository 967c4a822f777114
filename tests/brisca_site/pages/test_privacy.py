import json

import pytest
from django.contrib.auth import get_user
from django.contrib.sessions.models import Session

from accounts.models import Player, User
from games.bots import Level
from games.rules import Game, Variant
from matches.models import Match, Seat, StoredHand, Tally
from matches.moves import current_state
from matches.starting import Terms, start_match
from tests.support.people import PASSWORD, client_of
from tests.support.play import finish_hand, resign, start

pytestmark = pytest.mark.django_db

PAGES = ["/profile/download/", "/profile/delete/"]


def download(player, **answers):
    response = client_of(player).post("/profile/download/", answers)
    assert response.headers["Content-Disposition"].startswith("attachment")
    return b"".join(response.streaming_content).decode()


def test_the_download_holds_the_account_and_every_match_and_no_secret(member, guest):
    played, in_play, anothers = start(member), start(member, seed="other"), start(guest)
    finish_hand(played)
    resign(played)
    client_of(member).post("/daily/start/", {"level": "easy"})

    text = download(member, password=PASSWORD)

    data = json.loads(text)
    assert data["account"]["name"] == "Ángela"
    assert [match["id"] for match in data["play"]["matches"][1:]] == [
        str(in_play.pk),
        str(played.pk),
    ]
    assert len(data["play"]["matches"][2]["record"]["hands"][0]["moves"]) == 40
    assert data["leaderboard"]["daily_attempts"][0]["level"] == "easy"
    assert "accuracy" in data["review"]
    for secret in (member.user.password, str(anothers.pk), in_play.hands.get().salt):
        assert secret not in text


def test_a_guest_downloads_without_a_password_and_without_their_token(guest):
    text = download(guest)
    assert json.loads(text)["account"]["preferences"]["speed"] == "normal"
    assert guest.guest_token not in text


@pytest.mark.parametrize("path", PAGES)
@pytest.mark.parametrize("answers", [{}, {"password": "wrong"}, {"password": "\0"}])
def test_a_user_must_give_their_password_again(member, path, answers):
    page = client_of(member).post(path, answers)
    assert page.status_code == 400
    assert "errorlist" in page.text
    assert User.objects.exists()


@pytest.mark.parametrize("path", PAGES)
def test_wrong_passwords_are_rate_limited(member, path):
    client = client_of(member)
    for _ in range(5):
        client.post(path, {"password": "wrong"})
    assert client.post(path, {"password": PASSWORD}).status_code == 429


@pytest.mark.parametrize("path", PAGES)
def test_a_stranger_is_told_that_nothing_is_kept(client, path):
    assert "Nothing is kept" in client.post(path).text


def test_deleting_an_account_erases_its_data_and_signs_it_out_everywhere(member):
    resign(start(member))
    client, elsewhere = client_of(member), client_of(member)
    client.post("/daily/start/", {"level": "easy"})
    client.post("/profile/delete/", {"password": PASSWORD})
    for model in (User, Player, Match, StoredHand, Tally):
        assert not model.objects.exists()
    assert get_user(client).is_anonymous
    assert get_user(elsewhere).is_anonymous


def test_a_guest_who_erases_their_data_leaves_a_friends_match_whole(guest, member):
    seats = [Seat(number=0, player=member), Seat(number=1, player=guest, nickname="Pepa")]
    match = start_match(Variant(Game.BRISCA), seats, Level.EASY, Terms())
    points = finish_hand(match).match.points

    client_of(guest).post("/profile/delete/")

    assert Player.objects.get() == member
    assert not Session.objects.exists()
    assert not Seat.objects.filter(nickname="Pepa").exists()
    assert current_state(match.pk).match.points == points
    assert client_of(member).get(match.get_absolute_url()).status_code == 200
