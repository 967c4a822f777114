"""Each time control gives a match one deadline, and this is the one path that acts on it."""

from datetime import datetime, timedelta

from django.utils import timezone

from matches import clock, outages, uptime
from matches.models import Leaving, Match, TimeControl
from matches.state import MatchState

ABANDONED_AFTER = timedelta(days=7)
BENEFIT_OF_THE_DOUBT = timedelta(hours=12)
LONGEST_WARNING = timedelta(days=1)


def set_deadline(state: MatchState) -> None:
    """The stored one is only the earliest, since a later outage is charged to nobody."""
    match, deadline = state.match, deadline_of(state)
    if match.days and deadline and deadline != match.deadline:
        match.remind_at = deadline - min(timedelta(days=match.days) / 3, LONGEST_WARNING)
    match.deadline = deadline


def deadline_of(state: MatchState) -> datetime | None:
    match = state.match
    if match.time_control == TimeControl.DAYS:
        return match.moved_at if state.hand.public.is_over else _end_of_days(match)
    if match.time_control == TimeControl.LIVE:
        return match.moved_at + timedelta(seconds=sum(clock.allowance(state)))
    if match.time_control == TimeControl.PATIENT:
        return match.moved_at + ABANDONED_AFTER
    return match.deadline


def is_due(state: MatchState) -> bool:
    """Whether `enforce` has anything to do, or a deadline in days must be put off."""
    if state.match.is_past_deadline and not state.match.is_live:
        return True
    return _has_run_out(state) or _erased_seat(state) is not None


def enforce(state: MatchState) -> None:
    if state.match.is_overdue:
        state.expire()
    elif (gone := _erased_seat(state)) is not None:
        state.leave(gone, Leaving.ERASED)
    elif _has_run_out(state) and state.hand.public.is_over:
        state.deal_next()
    elif _has_run_out(state):
        state.leave(state.hand.public.turn, Leaving.OUT_OF_TIME)


def _end_of_days(match: Match) -> datetime:
    """The jobs run on when only the way in is broken. So it is put off if nobody at all came."""
    assert match.days
    allowed = timedelta(days=match.days + match.days_granted)
    end = match.moved_at + allowed + outages.downtime_since(match.moved_at)
    is_in_doubt = end <= timezone.now() and uptime.was_silent_before(end)
    return end + BENEFIT_OF_THE_DOUBT if is_in_doubt else end


def _has_run_out(state: MatchState) -> bool:
    if not state.match.is_past_deadline:
        return False
    if state.match.is_in_days:
        return state.hand.public.is_over or _end_of_days(state.match) <= timezone.now()
    reading = clock.read(state)
    return reading is not None and reading.left == 0


def _erased_seat(state: MatchState) -> int | None:
    """One that ends a live or a tournament's match: yet to begin, or with nobody on that side."""
    if not (state.match.is_live or state.match.is_in_tournament) or state.match.is_over:
        return None
    gone = (seat for seat in state.people if seat.left == Leaving.ERASED)
    return next(
        (s.number for s in gone if state.is_yet_to_begin or s.side == state.deserted_side), None
    )
