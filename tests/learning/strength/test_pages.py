"""The page behind the profile, the daily's board, and what staff are told."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from brisca_site import steps
from games.bots import Level
from games.skill import anchors
from games.skill.habits import Trend
from learning.models import Backlog
from learning.strength.level import Strength
from learning.strength.recent import IN_THE_FIGURE, READ, at_each_table
from matches.models import Match
from tests.leaderboard.support import begin, give_par
from tests.support.people import client_of, new_member
from tests.support.play import finish_hand, resign, start
from tests.support.strength import WELL, as_level, performance_in, play, repeat
from tests.support.tables import soup_of

PAGE = "/profile/strength/"
BOARD = "/leaderboard/?game=briscola&level=easy"


def page_of(player, path=PAGE):
    return soup_of(client_of(player).get(path))


def queries_for(player, path):
    client = client_of(player)
    client.get(path)
    with CaptureQueriesContext(connection) as queries:
        client.get(path)
    return len(queries)


def examples_on(page):
    return [link["href"] for link in page.select(".habit__examples a")]


def daily(player):
    attempt = begin(player)
    finish_hand(attempt.match)
    resign(attempt.match)
    return attempt


def test_a_newcomer_is_shown_the_scale_and_a_way_to_play(client, db):
    page = soup_of(client.get(PAGE))
    assert [each.text for each in page.select(".strength-gauge text")][::2] == [
        *("Easy", "Medium", "Hard")
    ]
    assert page.select_one(".strength .button--primary")["href"] == "/briscola/"
    assert "calibrated on programs, not on people" in page.text


@pytest.mark.parametrize("level", Level)
def test_each_level_is_said_to_play_as_itself(level):
    strength = Strength(anchors(2)[level], 5, 2)
    assert strength.said_of_a_player == f"You play about as well as {level.title()}"


def test_the_profile_shows_the_figure_and_leads_to_the_page(guest):
    play(guest)
    door = page_of(guest, "/profile/").select_one(f'a[href="{PAGE}"]')
    score = page_of(guest).select_one("[data-strength]")["data-strength"]
    assert door.b.text.split()[0] == score


def test_the_figure_follows_a_player_who_improves_and_so_do_their_habits(guest):
    repeat(play(guest), READ)
    good = play(guest, WELL)
    repeat(good, IN_THE_FIGURE)
    [recent] = at_each_table(guest)
    assert recent.strength == recent.strength_in([performance_in(good)] * IN_THE_FIGURE)
    assert recent.change.trend == Trend.BETTER
    assert recent.history[0].score < recent.history[-1].score == recent.strength.score
    assert page_of(guest).select_one(".habit .badge--good")


def test_the_same_play_is_no_trend(guest):
    repeat(play(guest), 10)
    assert at_each_table(guest)[0].change.trend == Trend.STEADY


def test_matches_without_a_choice_do_not_push_the_figure_out(guest):
    play(guest)
    repeat(resign(start(guest)).match, READ)
    assert len(at_each_table(guest)[0].matches) == 1


def test_each_size_of_table_has_its_own_figure_and_the_latest_comes_first(guest):
    play(guest), play(guest, players=4)
    for query, tab in {"": "2 v 2", "?players=2": "1 v 1", "?players=x": "2 v 2"}.items():
        assert page_of(guest, PAGE + query).select_one(".tabs [aria-current]").text == tab


def test_a_habits_examples_open_the_replay_at_that_move_and_go_with_their_match(guest):
    for seed in "abcdefgh":
        play(guest, seed=seed)
    habit = max(page_of(guest).select(".habit"), key=lambda each: len(examples_on(each)))
    assert len(examples_on(habit)) == 3
    assert f"habit={habit['data-habit']}" in habit.select_one(".button")["href"]
    for link in habit.select(".habit__examples a"):
        replay = client_of(guest).get(link["href"]).context["replay"]
        assert replay.public.moves[-1] == link.select_one(".card")["data-card"]
        assert replay.positions[replay.step - 1].public.turn == 0
    gone = replay.review.match.pk
    Match.objects.filter(pk=gone).delete()
    left = examples_on(page_of(guest))
    assert left
    assert not [url for url in left if str(gone) in url]


def test_no_example_comes_from_a_challenge_that_is_still_open(guest):
    repeat(play(guest), 20)
    assert examples_on(page_of(guest))
    Match.objects.update(private_until=timezone.now() + timedelta(days=1))
    assert not examples_on(page_of(guest))


def test_it_says_when_old_matches_are_still_to_come(guest):
    assert "still being added" not in page_of(guest).text
    Backlog.objects.create(player=guest, below=1)
    assert "still being added" in page_of(guest).text


def test_a_long_history_costs_no_more_queries_or_rows(guest):
    match = play(guest)
    few = queries_for(guest, PAGE)
    repeat(match, 2 * READ)
    assert queries_for(guest, PAGE) == few
    assert len(at_each_table(guest)[0].matches) == READ


def test_the_board_shows_strength_only_to_those_who_have_finished(guest, member):
    attempt = daily(member)
    give_par(attempt.challenge)
    assert not page_of(guest, BOARD).select(".board__strength")
    daily(guest)
    shown = {each.text for each in page_of(guest, BOARD).select("tbody .board__strength")}
    assert shown == {at_each_table(each)[0].strength.figure for each in (guest, member)}
    few = queries_for(guest, BOARD)
    daily(new_member("Ciro"))
    assert len(page_of(guest, BOARD).select("tbody .board__strength")) == 3
    assert queries_for(guest, BOARD) == few


def test_staff_are_told_of_somebody_who_copies_hard_only_where_hints_are_barred(guest):
    repeat(play(guest, WELL), IN_THE_FIGURE)
    assert not any("exactly as Hard" in line for line in steps.evidence_about(guest))
    copied = play(guest, as_level(Level.HARD))
    Match.objects.filter(pk=copied.pk).update(help_allowed=False)
    repeat(copied, IN_THE_FIGURE)
    repeat(play(guest), IN_THE_FIGURE)
    [line] = [line for line in steps.evidence_about(guest) if "exactly as Hard" in line]
    assert "without hints" in line
