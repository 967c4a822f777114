import pytest

from accounts.models import Player
from games.bots import Level
from games.rules import Game, Variant
from matches.models import Match
from matches.moves import current_state
from tests.support.play import start

pytestmark = pytest.mark.django_db
CHOICES = {"game": "brisca", "players": 4, "level": "easy"}


def test_a_newcomer_is_dealt_in_at_once(client):
    response = client.post("/matches/new/", CHOICES, follow=True)
    match = Match.objects.get()
    assert response.redirect_chain == [(f"/matches/{match.pk}/", 302)]
    assert match.variant == Variant(Game.BRISCA, 4)
    assert current_state(match.pk).hand.public.turn == 0


def test_choices_are_remembered_and_briscola_keeps_briscas_house_rule(client):
    client.post("/matches/new/", CHOICES | {"trick_before_swap": "on"})
    client.post("/matches/new/", CHOICES | {"game": "briscola", "hands_to_win": 3})
    assert Player.objects.get().last_choices == CHOICES | {
        "game": "briscola",
        "hands_to_win": 3,
        "trick_before_swap": True,
    }


@pytest.mark.parametrize(
    "bad", [{"game": "mus"}, {"players": 3}, {"level": ""}, {"hands_to_win": 9}, {"game": "\0"}]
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
