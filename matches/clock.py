"""The clock of a match between people. It runs from the last move, while the site is reached."""

from dataclasses import dataclass

from django.utils import timezone

from matches import uptime
from matches.models import Match
from matches.state import MatchState

MOVE_SECONDS = 20
RESERVE_SECONDS = 60  # For the whole match.
FIRST_MOVE_SECONDS = 45  # With no reserve. Time enough to be called from another page.
NEXT_HAND_SECONDS = 20  # Then it is dealt, whoever is not ready.


@dataclass(frozen=True)
class Reading:
    seat: int | None  # None between hands.
    move: float  # The seconds left for this move.
    reserve: float  # And those that follow them.

    @property
    def left(self) -> float:
        return self.move + self.reserve


def read(state: MatchState) -> Reading | None:
    """None if no clock is running."""
    match, public = state.match, state.hand.public
    if not match.clocked or match.is_over or state.awaits_computer:
        return None
    if public.is_over:
        return _reading(match, None, NEXT_HAND_SECONDS)
    reserve = match.reserves_by_seat[public.turn]
    if reserve is None:
        return _reading(match, public.turn, FIRST_MOVE_SECONDS)
    return _reading(match, public.turn, MOVE_SECONDS, reserve)


def is_due(state: MatchState) -> bool:
    """Whether `enforce` has anything to do."""
    return _is_deserted(state) or _has_run_out(state)


def charge(state: MatchState) -> None:
    """For the move that a person is about to make."""
    reading = read(state)
    if reading is not None and reading.seat is not None:
        match, reserves = state.match, state.match.reserves_by_seat
        is_first = not match.has_moved(reading.seat)
        reserves[reading.seat] = RESERVE_SECONDS if is_first else round(reading.reserve, 1)
        match.reserves = reserves


def enforce(state: MatchState) -> None:
    if _is_deserted(state):  # Its last player has erased their account.
        state.resign(next(seat.number for seat in state.seats if seat.side == state.deserted_side))
    if not _has_run_out(state):
        return
    public = state.hand.public
    if public.is_over:
        state.deal_next()
    elif state.match.has_moved(public.turn):
        state.forfeit(public.turn)
    else:
        state.abort(public.turn)


def _is_deserted(state: MatchState) -> bool:
    return state.match.clocked and not state.match.is_over and state.deserted_side is not None


def _has_run_out(state: MatchState) -> bool:
    reading = read(state)
    return reading is not None and reading.left == 0


def _reading(match: Match, seat: int | None, allowed: float, reserve: float = 0) -> Reading:
    used = timezone.now() - match.moved_at
    if used > uptime.SILENCE:  # Most moves are quicker, and are spared the query.
        used -= uptime.downtime_since(match.moved_at)
    over = used.total_seconds() - allowed
    return Reading(seat, move=max(-over, 0), reserve=max(reserve - max(over, 0), 0))
