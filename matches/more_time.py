"""Friends giving each other time: a day more for one move, or days for every move from now on."""

from django.utils.translation import gettext as _

from matches import admission, store
from matches.models import Seat, TimeControl
from matches.moves import NotAllowedError, StaleError
from matches.state import MatchState

MOST_DAYS_GRANTED = 14  # For one move.


def may_grant(state: MatchState, seat: Seat) -> bool:
    """In a tournament only an opponent may, since others wait for the result too."""
    match = state.match
    if not match.is_in_days or match.is_over or match.days_granted >= MOST_DAYS_GRANTED:
        return False
    mover = state.seats[state.hand.public.turn]
    is_own = seat.side == mover.side if match.is_in_tournament else seat == mover
    return not (is_own or seat.left)


def grant_a_day(state: MatchState, seat: int, ply: int, day: int) -> MatchState:
    """`day` counts those granted for this move, so that a request sent twice gives one."""

    def change(state: MatchState) -> None:
        if ply != state.match.ply or state.match.is_over:
            raise StaleError(_("The match had already moved on. This is the table now."), state)
        if day == state.match.days_granted + 1:
            if not may_grant(state, state.seats[seat]):
                raise NotAllowedError(_("You cannot give more time for this move."), state)
            state.match.days_granted = day

    return store.update(state, change)


def may_ask_for_days(state: MatchState, seat: Seat) -> bool:
    match = state.match
    return match.time_control == TimeControl.PATIENT and not (match.is_over or seat.left)


def answer_on_days(state: MatchState, seat: int, *, agrees: bool) -> MatchState:
    """The first to agree is asking. One refusal clears every answer."""

    def change(state: MatchState) -> None:
        own = state.seats[seat]
        if state.match.is_in_days:
            return
        if not may_ask_for_days(state, own):
            raise NotAllowedError(_("This match cannot be put off."), state)
        if agrees and not admission.has_room_for_days(own.player_id):
            raise NotAllowedError(admission.too_many_in_days(), state)
        for each in [own] if agrees else state.people:
            each.wants_days = agrees

    return store.update(state, change)
