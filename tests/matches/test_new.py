import pytest

from accounts.models import Player
from games.bots import Level
from games.rules import Game, Variant
from matches.models import Match
from matches.moves import current_state
from tests.support.forms import press
from tests.support.people import client_of
from tests.support.play import start
from tests.support.tables import soup_of

pytestmark = pytest.mark.django_db
CHOICES = {"game": "brisca", "players": 4, "level": "easy"}


def test_a_newcomer_is_dealt_in_at_once(client):
    response = client.post("/matches/new/", CHOICES, follow=True)
    match = Match.objects.get()
    assert response.redirect_chain == [(f"/matches/{match.pk}/", 302)]
    assert match.variant == Variant(Game.BRISCA, 4)
    assert current_state(match.pk).hand.public.turn == 0


def test_choices_are_remembered_for_their_own_game_and_shown(client):
    client.post("/matches/new/", CHOICES | {"hands_to_win": 1, "trick_before_swap": "on"})
    home = soup_of(client.get("/"))
    labels = [" ".join(label.text.split()) for label in home.select(".hero__choices .muted")]
    assert labels == ["2 v 2 · Easy · 1 hand to win · House rule", "1 v 1 · Medium"]
    started = [
        Match.objects.get(pk=press(client, button).url.split("/")[2]).variant
        for button in home.select(".hero__game button")
    ]
    assert started == [Variant(Game.BRISCA, 4, 1, True), Variant(Game.BRISCOLA)]


@pytest.mark.parametrize("house_rule", [True, False])
def test_the_table_says_when_the_house_rule_is_on(guest, house_rule):
    match = start(guest, Game.BRISCA, trick_before_swap=house_rule)
    title = soup_of(client_of(guest).get(match.get_absolute_url())).h1.text
    assert ("House rule" in title) == house_rule


@pytest.mark.parametrize(
    "bad", [{"game": "mus"}, {"players": 7}, {"level": ""}, {"hands_to_win": 9}, {"game": "\0"}]
)
def test_bad_choices_create_nothing(client, bad):
    response = client.post("/matches/new/", CHOICES | bad)
    assert response.status_code == 400
    assert b"cannot be started" in response.content
    assert not Player.objects.exists()


@pytest.mark.parametrize(
    ("level", "partner"), [(Level.EASY, "medium"), (Level.MEDIUM, "medium"), (Level.HARD, "hard")]
)
def test_the_level_sets_the_opponents_and_the_partner_is_never_easy(guest, level, partner):
    seats = start(guest, players=4, level=level).seats.order_by("number")
    assert [seat.level for seat in seats] == ["", level, partner, level]
