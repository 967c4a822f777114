"""The jobs under a real worker and beat, whose clock cannot be moved: the data is backdated."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from accounts import costly_work
from leaderboard import closing, days, tasks
from leaderboard.models import Attempt, Day, Span
from tests.leaderboard.support import at, begin, board, played, text_of
from tests.support.people import client_of
from tests.support.processes import wait_until
from tests.support.puzzles import fill_the_stock


@pytest.fixture
def now():
    """Read once, so that nothing below depends on whether midnight passes meanwhile."""
    return timezone.now()


def days_before(now, number):
    return time_machine.travel(now - timedelta(days=number), tick=False)


def test_beat_and_a_worker_prepare_the_days_ahead_and_close_the_late_ones(site, now, ana, beppe):
    with days_before(now, 3):
        finished, abandoned = played(ana, skill=3), begin(beppe)
    fill_the_stock()
    site.worker(), site.beat()
    day = finished.challenge.day_id
    wait_until(lambda: Day.objects.get(date=day).settled_at)
    wait_until(lambda: Day.objects.filter(date__gt=now.date()).count() >= days.DAYS_AHEAD)
    assert board(day=day) == board(Span.ALL) == [(1, "Ana", finished.score), (2, "Beppe", 0)]
    abandoned.match.refresh_from_db()
    assert abandoned.match.resigned == 0


@pytest.mark.parametrize("broker", ["redis"])
def test_with_the_broker_down_the_challenge_opens_and_ranks_at_once(site, redis_server, clock, ana):
    redis_server.stop()
    client = client_of(ana)
    table = client.post("/daily/start/", {"level": "easy"}).url
    result = client.post(f"{table}move/", {"ply": 0, "move": "resign"}, follow=True)
    assert "The first score on this board." in text_of(result)


@pytest.mark.parametrize("broker", ["files"])
def test_a_worker_killed_while_closing_loses_nothing_and_counts_nothing_twice(site, now, ana):
    scores = []
    for number in range(40, 3, -1):
        with days_before(now, number):
            scores.append(played(ana, skill=3).score)
    worker = site.worker()
    tasks.close_days.delay()
    wait_until(Attempt.objects.filter(settled=True).exists)
    worker.kill_all()
    assert Attempt.objects.filter(settled=False).exists(), "it was killed too late to prove it"
    closing.close_due_days()
    assert board(Span.ALL) == [(1, "Ana", sum(scores))]


def test_a_day_is_settled_in_slices_between_which_other_jobs_can_run(
    clock, ana, beppe, monkeypatch
):
    scores, sent, settled = [played(ana, skill=3).score, played(beppe).score], [True], []
    monkeypatch.setattr(costly_work, "SLICE_SECONDS", 0)
    monkeypatch.setattr(closing, "BATCH", 1)
    monkeypatch.setattr(tasks.close_days, "apply_async", lambda expires: sent.append(True))
    clock.move_to(at(12, 2))
    while sent and sent.pop():
        tasks.close_days()
        settled.append(Attempt.objects.filter(settled=True).count())
    assert settled == [1, 2, 2]
    assert [score for _rank, _name, score in board(Span.ALL)] == scores
