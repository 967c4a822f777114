"""What the FAQ, the rules and the privacy page say is what the site does."""

from datetime import timedelta

import pytest
from bs4 import BeautifulSoup

from accounts import known_browsers
from accounts.tasks import GUEST_REMEMBERED
from games.rules import STOCK_GAMES, Game
from leaderboard.links.entering import OPEN_FOR
from matches import clock
from matches.models import DAYS_TO_A_MOVE
from matches.state import MOST_PASSED_DEALS
from ratings.pairing import leavers
from ratings.skill import NEWCOMER
from tests.support.play import resign, start
from tests.support.tournaments import draw_next, new_tournament
from tournaments.competition import MOST_ENTRIES
from tournaments.models import Entrant
from tournaments.sweeping import UNDRAWN_KEPT

pytestmark = pytest.mark.django_db


def words_on(client, path):
    return " ".join(BeautifulSoup(client.get(path).text, "html.parser").main.text.split())


@pytest.mark.parametrize(
    ("path", "promise", "figure", "promised"),
    [
        ("/faq/", "20 seconds a move", clock.MOVE_SECONDS, 20),
        ("/faq/", "a minute in reserve", clock.RESERVE_SECONDS, 60),
        ("/faq/", "The first move has 45 seconds", clock.FIRST_MOVE_SECONDS, 45),
        ("/faq/", "Everyone begins at 1500", NEWCOMER.points, 1500),
        ("/faq/", "For a week, each friend", OPEN_FOR, timedelta(weeks=1)),
        ("/faq/", "for a year after their last move", GUEST_REMEMBERED.days, 366),
        ("/faq/", "1, 3 or 7 days for a move", DAYS_TO_A_MOVE, (1, 3, 7)),
        ("/faq/", "for up to 256 entries", MOST_ENTRIES, 256),
        ("/chiamata/rules/", "The 15th such deal", MOST_PASSED_DEALS, 15),
        ("/privacy/", "before the match began A week", leavers.REMEMBERED, timedelta(weeks=1)),
        ("/privacy/", "a year after its last change", UNDRAWN_KEPT.days, 366),
        ("/privacy/", "The last twenty", known_browsers.MOST, 20),
    ],
)
def test_a_figure_on_a_page_is_the_one_in_force(client, path, promise, figure, promised):
    assert promise in words_on(client, path)
    assert figure == promised


def test_a_tournament_needs_no_account_but_its_organisers(client, member):
    assert "Only the organiser needs an account" in words_on(client, "/faq/")
    path = draw_next(new_tournament(member)).tournament.get_absolute_url()
    for page in ("", "standings/", "print/slips/"):
        assert "Rossi" in words_on(client, path + page)
    assert "Rossi" in words_on(client, Entrant.objects.get(name="Rossi").get_absolute_url())


def test_only_the_matches_that_the_faq_names_have_a_score(client, guest):
    assert "a score to a 1 v 1 match to two hands" in words_on(client, "/faq/")
    choices = [(game, n, hands) for game in STOCK_GAMES for n in (2, 4) for hands in (1, 2, 3)]
    scored = [
        (game, n, hands)
        for game, n, hands in choices
        if resign(start(guest, game, players=n, length=hands)).match.score_of(0) is not None
    ]
    assert scored == [(Game.BRISCOLA, 2, 2)]
