"""The clock of a match between people. It runs from the last move, while the site is reached."""

from dataclasses import dataclass

from django.utils import timezone

from matches import uptime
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


def allowance(state: MatchState) -> tuple[float, float]:
    """The seconds for the coming move, and the reserve that follows them."""
    public = state.hand.public
    if public.is_over:
        return NEXT_HAND_SECONDS, 0
    reserve = state.match.reserves_by_seat[public.turn]
    return (FIRST_MOVE_SECONDS, 0) if reserve is None else (MOVE_SECONDS, reserve)


def read(state: MatchState) -> Reading | None:
    """None if no clock is running."""
    match, public = state.match, state.hand.public
    if not match.is_live or match.is_over or state.awaits_computer:
        return None
    used = timezone.now() - match.moved_at
    if used > uptime.SILENCE:  # Most moves are quicker, and are spared the query.
        used -= uptime.downtime_since(match.moved_at)
    allowed, reserve = allowance(state)
    over, seat = used.total_seconds() - allowed, None if public.is_over else public.turn
    return Reading(seat, move=max(-over, 0), reserve=max(reserve - max(over, 0), 0))


def charge(state: MatchState) -> None:
    """For the move that a person is about to make."""
    reading = read(state)
    if reading is not None and reading.seat is not None:
        match, reserves = state.match, state.match.reserves_by_seat
        is_first = not match.has_moved(reading.seat)
        reserves[reading.seat] = RESERVE_SECONDS if is_first else round(reading.reserve, 1)
        match.reserves = reserves
