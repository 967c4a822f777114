"""Chiamata has no daily, ladder or puzzles, and its players are offered Briscola's."""

import pytest

from games.bots import Level
from games.rules import Game
from leaderboard.contests import Contest
from leaderboard.usual_choices import usual_contest
from matches.history import most_played_game
from tests.support.people import client_of
from tests.support.play import start

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("path", ["/daily/", "/leaderboard/", "/ladder/", "/puzzles/"])
def test_it_cannot_be_asked_for_and_is_never_assumed(guest, path):
    start(guest, Game.CHIAMATA, 5, length=1)
    assert client_of(guest).get(path, {"game": "chiamata"}).status_code == 400
    assert client_of(guest).get(path).status_code == 200


def test_it_counts_towards_briscola_as_a_players_usual_game(guest):
    for game, players in [(Game.CHIAMATA, 5), (Game.BRISCOLA, 2), (Game.BRISCA, 2)]:
        start(guest, game, players, Level.EASY, length=1)
    assert most_played_game(guest) == Game.BRISCOLA
    assert usual_contest(guest) == Contest(Game.BRISCOLA, Level.EASY)


def test_a_match_in_play_is_offered_at_home(guest):
    match = start(guest, Game.CHIAMATA, 5, length=1)
    assert match.get_absolute_url() in client_of(guest).get("/").text
