"""Matches from before there were figures, and any whose judging a crash or a fault has left.

The newest go first, so whoever plays now has their strength soonest. Runs are counted afresh
after each batch, so it does not matter what ends meanwhile.
"""

import logging

from django.db import transaction
from django.utils import timezone

from accounts import players
from accounts.costly_work import Checkpoint
from learning.models import Backlog, Performance
from learning.strength import counting, judging, totals
from matches import store
from matches.models import Seat
from matches.state import MatchState

BATCH = 20

logger = logging.getLogger(__name__)


def work_through(checkpoint: Checkpoint) -> None:
    while _judge_next() or _count_next_batch():
        checkpoint()


def _judge_next() -> bool:
    due = Performance.objects.filter(judge_at__lte=timezone.now()).order_by("judge_at")
    if performance := due.select_related("seat").first():
        judging.judge_what_is_left(performance)
    return performance is not None


def _count_next_batch() -> bool:
    backlog = Backlog.objects.order_by("below").last()
    if backlog is None:
        return False
    left = Seat.objects.filter(player=backlog.pk, pk__lt=backlog.below).select_related("match")
    seats = list(left.order_by("-pk")[:BATCH])
    # One that is still in play will be counted as it ends.
    ended = [seat for seat in seats if seat.match.is_over and not seat.match.is_aborted]
    states = {seat: state for seat in ended if (state := _load(seat))}
    with transaction.atomic():
        players.lock([backlog.pk])
        as_read = Backlog.objects.filter(pk=backlog.pk, below=backlog.below)
        if as_read.exists():  # Or else another run was first, or the player has signed in or gone.
            _count(backlog.pk, states)
            _move_on(backlog, seats)
    return True


def _load(seat: Seat) -> MatchState | None:
    """A damaged match must not hold up the rest."""
    try:
        return store.load(seat.match_id)
    except (ValueError, store.MatchGoneError):
        logger.exception("Match %s is left out of its player's figures", seat.match_id)
        return None


def _count(player_id: int, states: dict[Seat, MatchState]) -> None:
    counted = Performance.objects.filter(seat__in=[*states], ended_at__isnull=False).in_bulk()
    own = totals.of_player(player_id)
    for seat, state in states.items():
        if seat.pk not in counted:
            counting.note_ending(seat, player_id)
            if seat.match.counts:
                totals.add(own, totals.of_match(state, seat))
    totals.recount_runs(own)
    own.save()


def _move_on(backlog: Backlog, seats: list[Seat]) -> None:
    if len(seats) < BATCH:
        backlog.delete()
    else:
        backlog.below = seats[-1].pk
        backlog.save()
