"""Between a day's close and its job, visits score the unfinished attempts a batch at a time."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction

from leaderboard import attempts
from leaderboard.boards import posting
from leaderboard.leagues import membership
from leaderboard.models import Attempt
from tests.leaderboard.support import TODAY, at, at_once, begin, board
from tests.support.people import client_of, new_member

ASKED = {"level": "easy", "date": TODAY}
COUNTING = "Scores are still being counted"


@pytest.fixture
def players(clock, monkeypatch):
    monkeypatch.setattr(attempts, "BATCH", 2)
    players = [new_member(f"p{number}") for number in range(5)]
    for player in players:
        begin(player)
    begin(players[0], "medium")
    clock.move_to(at(12, 2))
    return players


def test_a_visit_scores_one_batch_of_its_level_and_says_when_more_remain(players, client):
    seen = [(COUNTING in client.get("/leaderboard/", ASKED).text, len(board())) for _ in range(3)]
    assert seen == [(True, 2), (True, 4), (False, 5)]
    assert board(level="medium") == []


def test_the_visitors_own_attempt_never_waits_its_turn(players):
    league = membership.found(players[-1], "La Peña")
    assert COUNTING in client_of(players[-1]).get(league.get_absolute_url(), ASKED).text
    assert {name for _, name, _ in board()} == {"p0", "p1", "p4"}


@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has no row locks")
def test_a_visit_passes_over_attempts_that_a_job_holds(transactional_db, players, client):
    with ThreadPoolExecutor(1) as pool, transaction.atomic():
        posting.locked(Attempt.objects.filter(player=players[0]))
        pool.submit(at_once, lambda: client.get("/leaderboard/", ASKED)).result(timeout=20)
    assert {name for _, name, _ in board()} == {"p1", "p2"}


def test_showing_a_result_scores_nobody_elses_attempt(players):
    page = client_of(players[0]).get(players[0].attempts.first().match.get_absolute_url())
    assert COUNTING in page.text
    assert [name for _, name, _ in board()] == ["p0"]
