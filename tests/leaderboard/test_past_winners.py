import re

import pytest

from leaderboard import closing
from leaderboard.boards import hiding
from leaderboard.export import export_data
from leaderboard.leagues import membership
from leaderboard.models import Day
from tests.leaderboard.support import at, at_once, begin, played
from tests.support.people import client_of


@pytest.fixture
def league(clock, ana, beppe):
    """Beppe's league, where Ana had the better March. No job has run."""
    league = membership.found(beppe, "La Peña")
    membership.join(ana, league.invitation)
    played(ana, skill=3), played(beppe, skill=1)
    clock.move_to(at(2, month=4))
    return league


def winners(league):
    owner = league.memberships.get(is_owner=True).player
    page = client_of(owner).get(league.get_absolute_url(), {"level": "easy"}).text
    return re.findall(r"<bdi.*?>(.*?)</bdi>", page.partition("Past winners")[2])


def test_a_winner_who_leaves_keeps_the_month_even_if_it_is_settled_again(league, ana):
    closing.close_due_days()
    membership.leave(ana, league)
    assert winners(league) == ["Ana"]
    Day.objects.update(settled_at=None)
    closing.close_due_days()
    assert winners(league) == ["Ana"]


def test_a_winner_who_is_removed_keeps_the_month_and_can_export_it(league, ana, beppe):
    closing.close_due_days()
    membership.remove(beppe, league, ana.memberships.get().pk)
    assert winners(league) == ["Ana"]
    assert export_data(ana)["league_months"] == [
        {
            "league": "La Peña",
            "month": "2026-03",
            "game": "briscola",
            "level": "easy",
            "score": ana.attempts.get().score,
        }
    ]


def test_a_deleted_winner_is_a_former_player(league, ana):
    closing.close_due_days()
    ana.user.delete()
    assert winners(league) == ["Former player"]


def test_a_hidden_winner_shows_only_once_restored(league, ana):
    hiding.hide(ana)
    closing.close_due_days()
    assert winners(league) == ["Beppe"]
    hiding.show(ana)
    assert winners(league) == ["Ana"]


def test_a_hidden_winner_stays_hidden_after_deleting_their_account(league, ana):
    closing.close_due_days()
    hiding.hide(ana)
    ana.user.delete()
    assert winners(league) == ["Beppe"]


def test_two_jobs_a_month_late_name_each_months_winner_once(transactional_db, clock, league, beppe):
    played(beppe)
    clock.move_to(at(3, month=5))
    assert at_once(closing.close_due_days, closing.close_due_days) == [None, None]
    assert winners(league) == ["Beppe", "Ana"]


def test_a_month_in_which_nobody_scored_has_no_winner(clock, ana):
    league = membership.found(ana, "La Peña")
    begin(ana)
    clock.move_to(at(2, month=4))
    closing.close_due_days()
    assert (league.final_scores.get().score, winners(league)) == (0, [])


@pytest.mark.parametrize(
    ("period", "expected"),
    [("week", "March 15"), ("month", "March 31"), ("all", "April 1")],
)
def test_the_last_day_counted_lies_within_its_period(league, client, period, expected):
    closing.close_due_days()
    asked = {"level": "easy", "period": period, "date": "2026-03-11"}
    assert f"Last day counted: {expected}, 2026" in client.get("/leaderboard/", asked).text
