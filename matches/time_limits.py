"""Each time control gives a match one deadline, and this is the one path that acts on it."""

from datetime import datetime, timedelta

from django.utils import timezone

from matches import clock
from matches.models import Leaving, TimeControl
from matches.state import MatchState

ABANDONED_AFTER = timedelta(days=7)


def deadline_of(state: MatchState) -> datetime | None:
    """Under a live clock it is only the earliest, since an outage is charged to nobody."""
    match = state.match
    if match.time_control == TimeControl.LIVE:
        return match.moved_at + timedelta(seconds=sum(clock.allowance(state)))
    if match.time_control == TimeControl.PATIENT:
        return match.moved_at + ABANDONED_AFTER
    return match.deadline


def is_due(state: MatchState) -> bool:
    """Whether `enforce` has anything to do."""
    return state.match.is_overdue or _has_run_out(state) or _erased_seat(state) is not None


def enforce(state: MatchState) -> None:
    if state.match.is_overdue:
        state.expire()
    elif (gone := _erased_seat(state)) is not None:
        state.leave(gone, Leaving.ERASED)
    elif _has_run_out(state) and state.hand.public.is_over:
        state.deal_next()
    elif _has_run_out(state):
        state.leave(state.hand.public.turn, Leaving.OUT_OF_TIME)


def _has_run_out(state: MatchState) -> bool:
    deadline = state.match.deadline
    reading = clock.read(state) if deadline and deadline <= timezone.now() else None
    return reading is not None and reading.left == 0


def _erased_seat(state: MatchState) -> int | None:
    """One that ends a live match, which has yet to begin or has nobody else on that side."""
    if not state.match.is_live or state.match.is_over:
        return None
    gone = (seat for seat in state.people if seat.left == Leaving.ERASED)
    return next(
        (s.number for s in gone if state.is_yet_to_begin or s.side == state.deserted_side), None
    )
