"""Judging each hand once it has been played out. No lock is held while a hand is judged."""

import logging
from datetime import timedelta
from typing import cast

from django.db import transaction
from django.utils import timezone

from accounts import players
from games.rules import Hand
from games.skill import can_judge, judge
from learning.models import Example, Performance
from matches import store
from matches.models import Seat, StoredHand
from matches.state import MatchState

WAIT_AFTER_A_FAULT = timedelta(hours=6)

logger = logging.getLogger(__name__)


def judge_new_hands(state: MatchState) -> None:
    """It never raises. What it leaves is judged with the next hand, the result or the job."""
    if state.match.is_aborted or not can_judge(state.match.variant):
        return
    try:
        begun = Performance.objects.in_bulk([seat.pk for seat in state.people])
        for seat in state.people:
            if performance := begun.get(seat.pk) or _begin(seat):
                _catch_up(performance, seat, state)
    except Exception:
        logger.exception("A hand of match %s could not be judged", state.match.pk)


def judge_what_is_left(performance: Performance) -> None:
    """Of a match that is over. After a fault it waits, so that the others get their turn."""
    try:
        _catch_up(performance, performance.seat, store.load(performance.seat.match_id))
    except Exception:
        logger.exception("The play from seat %s could not be judged", performance.pk)
        waiting = Performance.objects.filter(pk=performance.pk, judge_at__isnull=False)
        waiting.update(judge_at=timezone.now() + WAIT_AFTER_A_FAULT)


@transaction.atomic
def _begin(seat: Seat) -> Performance | None:
    """None if its player has just signed in, or is gone."""
    if seat.player_id is None or not players.lock([seat.player_id]):
        return None
    performance = Performance(seat=seat, player_id=seat.player_id, players=seat.match.players)
    Performance.objects.bulk_create([performance], ignore_conflicts=True)
    return performance


def _catch_up(performance: Performance, seat: Seat, state: MatchState) -> None:
    """It writes only if nobody has judged these hands meanwhile, so none counts twice."""
    done, played = performance.hands_judged, len(state.match.points)
    if done > played:
        return  # The state is older than the row.
    evidence, habits, lapses = performance.of_strength, performance.of_habits, [*performance.lapses]
    for number in range(done + 1, played + 1):
        stored, positions = _hand(state, number)
        judgement = judge(positions, seat.number, {int(index) for index in stored.assists})
        evidence, habits = evidence + judgement.evidence, habits + judgement.tally
        moves = positions[-1].public.moves
        lapses += [
            Example(each.habit, number, each.index + 1, moves[each.index], round(each.cost, 3))
            for each in judgement.lapses
        ]
    Performance.objects.filter(pk=seat.pk, hands_judged=done).update(
        hands_judged=played,
        hands_with_choices=evidence.hands,
        evidence=evidence.dump(),
        habits=habits.dump(),
        lapses=lapses,
        **({"judge_at": None} if state.match.is_over else {}),
    )


def _hand(state: MatchState, number: int) -> tuple[StoredHand, list[Hand]]:
    if number == state.stored.number:
        return state.stored, cast(list[Hand], state.positions)
    stored = state.match.hands.get(number=number)
    return stored, cast(list[Hand], stored.replay(state.match.variant))
