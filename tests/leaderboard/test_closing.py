from datetime import date

import pytest
from django.db import OperationalError

from games.rules import Standing, briscola_score
from leaderboard import closing, days
from leaderboard.boards import posting
from leaderboard.models import Attempt, Challenge, Day, Span
from leaderboard.replaying import ReplayError, replay
from matches.models import Match, StoredHand
from tests.leaderboard.support import (
    TODAY,
    VARIANT,
    at,
    at_once,
    begin,
    board,
    end_with,
    played,
    store_hands,
    text_of,
    ways_to_play,
)
from tests.support.people import new_member
from tests.support.play import finish_hand, resign

CLOSE = at(12, 2)


def test_a_day_is_not_settled_before_it_closes(clock, ana):
    played(ana)
    clock.move_to(at(12, 1, 59))
    closing.close_due_days()
    assert days.last_settled_date(TODAY, TODAY) is None
    assert board(Span.ALL) == []


def test_an_unfinished_attempt_ends_as_resigned_with_the_hands_it_won(clock, ana):
    points = finish_hand(begin(ana).match).match.points[0][0]
    clock.move_to(CLOSE)
    closing.close_due_days()
    match = Match.objects.get()
    assert (match.resigned, match.ended_at) == (0, CLOSE)
    assert board() == board(Span.ALL) == [(1, "Ana", 50 + points - 60 if points > 60 else 0)]


def test_a_closed_days_board_is_right_before_the_job_has_run(clock, client, ana, beppe):
    played(beppe, skill=0)
    way = ways_to_play(begin(ana).challenge.seed)[-1]
    match = begin(ana).match
    store_hands(match, way.hands[:1])
    Match.objects.filter(pk=match.pk).update(points=way.points[:1])
    clock.move_to(CLOSE)
    assert "2 players" in text_of(client.get("/leaderboard/", {"level": "easy", "date": TODAY}))
    before = board()
    assert briscola_score(Standing(VARIANT, way.points[:1])).total in [line[2] for line in before]
    closing.close_due_days()
    assert board() == before


def test_the_score_is_what_the_moves_say_whatever_was_stored(clock, ana):
    attempt = played(ana, skill=0)
    true_score = attempt.score
    end_with(attempt, [120, 120])
    assert board() == [(1, "Ana", 420)]
    clock.move_to(CLOSE)
    closing.close_due_days()
    assert board() == board(Span.WEEK) == [(1, "Ana", true_score)]


@pytest.mark.parametrize("is_finished", [True, False])
@pytest.mark.parametrize(
    "damage", [{"moves": "Ao Ao Ao"}, {"moves": "junk"}, {"deck": "Ao"}, {"number": 9, "leader": 7}]
)
def test_one_bad_attempt_is_left_unranked_and_stops_no_other(
    clock, ana, beppe, damage, is_finished
):
    bad = played(ana, skill=3) if is_finished else begin(ana)
    good = played(beppe)
    StoredHand.objects.filter(match=bad.match, number=1).update(**damage)
    clock.move_to(CLOSE)
    closing.close_due_days()
    assert board() == board(Span.ALL) == [(1, "Beppe", good.score)]
    assert ana.attempts.get().fault
    assert days.last_settled_date(TODAY, TODAY) == TODAY


def test_a_mended_attempt_can_be_replayed_again_and_counts_once(clock, ana):
    attempt = played(ana)
    store_hands(attempt.match, [])
    clock.move_to(CLOSE)
    closing.close_due_days()
    assert board() == []
    store_hands(attempt.match, ways_to_play(attempt.challenge.seed)[1].hands)
    assert [closing.replay_again(Attempt.objects.all()) for _ in range(2)] == [1, 0]
    assert board() == board(Span.ALL) == [(1, "Ana", attempt.score)]


def test_replaying_refuses_other_deals_and_hands_out_of_turn():
    hands = ways_to_play("one seed")[0].hands
    with pytest.raises(ReplayError, match="not the day's deal"):
        replay(Challenge(seed="another seed", game="briscola", level="easy"), hands)
    with pytest.raises(ReplayError, match="should not have been dealt"):
        replay(Challenge(seed="one seed", game="briscola", level="easy"), [*hands, hands[0]])
    with pytest.raises(ReplayError, match="hand 2 should not"):
        replay(
            Challenge(seed="one seed", game="briscola", level="easy"),
            [(*hands[0][:2], ""), hands[1]],
        )


def test_days_late_each_day_is_added_to_its_own_week_and_month(clock, ana):
    scores = []
    for now in (at(29), at(30), at(1, month=4)):  # A Sunday, a Monday, and the next month.
        clock.move_to(now)
        scores.append(played(ana, skill=3).score)
    clock.move_to(at(9, month=4))
    for _ in range(2):
        closing.close_due_days()
        assert board(Span.WEEK, date(2026, 3, 23)) == [(1, "Ana", scores[0])]
        assert board(Span.WEEK, date(2026, 4, 5)) == [(1, "Ana", sum(scores[1:]))]
        assert board(Span.MONTH, date(2026, 3, 1)) == [(1, "Ana", sum(scores[:2]))]
        assert board(Span.ALL) == [(1, "Ana", sum(scores))]
        assert board(Span.ALL, level="hard") == []


def test_a_run_that_fails_part_way_is_taken_up_where_it_stopped(clock, monkeypatch):
    monkeypatch.setattr(closing, "BATCH", 2)
    for n in range(5):
        played(new_member(f"Player{n}"), skill=n % 4)
    clock.move_to(CLOSE)
    add_to_totals = posting.add_to_totals

    def lose_the_database_in_the_second_batch(batch):
        add_to_totals(batch)
        if Attempt.objects.filter(settled=True).count() > 2:
            raise OperationalError

    with monkeypatch.context() as patch:
        patch.setattr(posting, "add_to_totals", lose_the_database_in_the_second_batch)
        with pytest.raises(OperationalError):
            closing.close_due_days()
    assert (len(board(Span.ALL)), days.last_settled_date(TODAY, TODAY)) == (2, None)
    closing.close_due_days()
    assert board(Span.ALL) == board()
    assert len(board()) == 5


def test_runs_at_once_count_every_attempt_once(transactional_db, clock, monkeypatch):
    monkeypatch.setattr(closing, "BATCH", 3)
    for n in range(8):
        played(new_member(f"Player{n}"), skill=n % 4)
        begin(new_member(f"Absent{n}"))
    clock.move_to(CLOSE)
    assert at_once(*[closing.close_due_days] * 3) == [None] * 3
    assert len(board()) == 16
    assert board(Span.WEEK) == board(Span.MONTH) == board(Span.ALL) == board()
    assert Day.objects.get(date=TODAY).settled_at


def test_a_day_that_adds_no_score_and_no_later_finish_still_counts_as_a_day(clock, ana):
    begin(ana)  # Left to end at 02:00, after the next day's attempt.
    clock.move_to(at(12, 0, 30))
    resign(begin(ana).match)
    clock.move_to(at(13, 3))
    closing.close_due_days()
    totals = ana.entries.exclude(board__span=Span.DAY)
    assert list(totals.values_list("days", flat=True)) == [2, 2, 2]
