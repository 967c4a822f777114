from datetime import date

import pytest

from leaderboard import days, streaks
from leaderboard.streaks import Streaks
from matches.models import Match
from matches.moves import current_state
from tests.leaderboard.support import TODAY, at, begin, scored, text_of
from tests.support.people import client_of
from tests.support.play import resign, step


@pytest.mark.parametrize(
    ("played", "expected"),
    [
        ([], Streaks(0, 0, 0)),
        ([11], Streaks(1, 1, 1)),
        ([9, 10], Streaks(2, 2, 2)),  # Today may yet be played.
        ([8, 9], Streaks(0, 2, 2)),
        ([1, 2, 3, 5, 10, 11], Streaks(2, 3, 6)),
    ],
)
def test_a_streak_lasts_until_a_whole_day_goes_unplayed(played, expected):
    assert streaks.streaks([date(2026, 3, day) for day in played], TODAY) == expected


def test_playing_counts_whatever_the_score_or_level(clock, ana):
    for day, level in ((9, "easy"), (10, "hard"), (11, "easy"), (11, "medium")):
        clock.move_to(at(day))
        assert scored(ana, level=level).score == 0
    assert "Streak: 3 days" in text_of(client_of(ana).get("/daily/"))


def test_a_change_of_clocks_does_not_break_a_streak(settings, clock, ana):
    settings.TIME_ZONE = "Europe/Madrid"
    for now in (at(28, 22, 50), at(29, 21, 50), at(29, 22, 10)):  # 23:50, 23:50 and 00:10.
        clock.move_to(now)
        scored(ana)
    assert streaks.streaks(streaks.best_scores(ana.pk), date(2026, 3, 30)) == Streaks(3, 3, 3)


def test_the_profile_marks_each_day_played_with_its_best_score(clock, ana):
    scored(ana), scored(ana, 70, 65, level="hard")
    text = text_of(client_of(ana).get("/profile/"))
    assert text.count("Played. Best score:") == 1
    assert "Best score: 315." in text
    assert ("March 2026" in text, "February 2026" in text) == (True, False)


@pytest.mark.parametrize(("seed", "leader"), [("a", 1), ("e", 0)])
def test_a_day_counts_from_the_players_first_card(clock, ana, beppe, seed, leader):
    days.begin_today().challenges.filter(game="briscola", level="easy").update(seed=seed)
    idle, keen = begin(ana).match, begin(beppe).match
    assert idle.hands.get().leader == leader
    resign(idle), step(current_state(keen.pk))
    assert [list(streaks.best_scores(player.pk)) for player in (ana, beppe)] == [[], [TODAY]]


@pytest.mark.parametrize(
    ("moves", "counts"),
    [("swap 4o", False), ("swap swap 4o", False), ("swap swap", False), ("swap 4o Ce", True)],
)
def test_a_swap_is_not_a_card(clock, ana, moves, counts):
    match = begin(ana, game="brisca").match
    match.hands.update(moves=moves)
    Match.objects.update(ply=len(moves.split()))
    assert bool(streaks.best_scores(ana.pk)) == counts


def test_one_streak_runs_through_both_games(clock, ana):
    scored(ana)
    clock.move_to(at(12))
    scored(ana, game="brisca")
    assert streaks.streak_on(date(2026, 3, 12), ana.pk) == 2
    assert "?game=brisca&amp;date=2026-03-12" in client_of(ana).get("/profile/").text
