"""Telling people of a match that may have ended without them."""

from contextlib import suppress

from django.utils.translation import gettext as _

from matches import store, turns
from matches.match_rows import row_about
from matches.models import Ending, Seat, TimeControl
from matches.state import MatchState
from notices import inbox
from notices.models import Notice
from notices.rows import Row, Urgency


def tell(state: MatchState) -> None:
    """When a match ends, or somebody leaves one that goes on."""
    seats = [seat for seat in state.people if _is_news_to(state, seat)]
    for seat in seats:
        inbox.tell([seat.player_id], _kind_for(seat), state.match.pk)
    if turns.are_told(state):
        turns.send_word(state, seats)


def unread_row(state: MatchState, seat: Seat) -> Row | None:
    notice = seat.player and inbox.unread_by(seat.player).filter(subject=state.match.pk).first()
    return WORDING[Notice.Kind(notice.kind)]([notice]) if notice else None


def note_shown(state: MatchState, seat: Seat) -> None:
    """The table says it too, so whoever has seen that needs no notice."""
    if seat.player and _is_news_to(state, seat):
        inbox.mark_read(seat.player, state.match.pk)


def explain_calling_off(state: MatchState, seat: Seat) -> str:
    """Who else is to blame, if anybody, and what it counts for."""
    if state.match.is_in_tournament:
        return _("Your page in the tournament says what happens next.")
    cause = _cause_of_calling_off(state)
    if cause is None or cause is seat:
        is_risky = seat.left and state.match.rated  # See `ratings.results`.
        habit = _("It counts for nobody, unless you make a habit of it.")
        return habit if is_risky else _("It counts for nobody.")
    if cause.has_resigned and state.match.is_in_days:
        return _("%(name)s declined it. It counts for nobody.") % {"name": cause.name}
    if cause.left and not cause.has_forfeited:
        return _("%(name)s left. It counts for nobody.") % {"name": cause.name}
    return _("%(name)s did not come. It counts for nobody.") % {"name": cause.name}


def called_off_row(notices: list[Notice]) -> Row | None:
    if not (found := _seat_of(notices[0])):
        return None
    state, seat = found
    headline, cause = _("Your match was called off"), _cause_of_calling_off(state)
    if cause is seat:
        headline = _("Called off: you made no first move")
    note = explain_calling_off(state, seat)
    return row_about(state, seat, Urgency.NEWS, headline, note, pictured=cause)


def out_of_time_row(notices: list[Notice]) -> Row | None:
    if not (found := _seat_of(notices[0])):
        return None
    state, seat = found
    headline, note = _("You won on time") if seat.won else _("You lost on time"), ""
    if not state.has_company:
        headline, note = _("Your rated match expired"), _("It counts as a loss.")
    elif state.match.time_control == TimeControl.PATIENT:
        note = _("Nobody moved for a week.")
    return row_about(state, seat, Urgency.NEWS, headline, note)


def finished_row(notices: list[Notice]) -> Row | None:
    if not (found := _seat_of(notices[0])):
        return None
    state, seat = found
    headline = _("You win the match") if seat.won else _("You lose the match")
    return row_about(state, seat, Urgency.NEWS, headline)


WORDING: dict[Notice.Kind, inbox.Wording] = {
    Notice.Kind.OUT_OF_TIME: out_of_time_row,
    Notice.Kind.CALLED_OFF: called_off_row,
    Notice.Kind.FINISHED: finished_row,
}


def _kind_for(seat: Seat) -> Notice.Kind:
    if seat.match.is_aborted:
        return Notice.Kind.CALLED_OFF
    is_by_time = seat.has_forfeited or seat.match.ending == Ending.OUT_OF_TIME
    return Notice.Kind.OUT_OF_TIME if is_by_time else Notice.Kind.FINISHED


def _is_news_to(state: MatchState, seat: Seat) -> bool:
    """Not to whoever resigned. Nor is an unfinished challenge, which its board scores."""
    match = state.match
    if seat.has_resigned or not (state.has_company or match.rated):
        return False
    if seat.has_forfeited or match.ending in (Ending.OUT_OF_TIME, Ending.ABORTED):
        return True
    return match.is_over and turns.are_told(state)


def _cause_of_calling_off(state: MatchState) -> Seat | None:
    """If no seat was left, somebody gave up waiting for the one whose turn it was."""
    if state.passes_left == 0 or state.is_called_off_by_organiser:
        return None
    return next((seat for seat in state.people if seat.left), state.seats[state.hand.public.turn])


def _seat_of(notice: Notice) -> tuple[MatchState, Seat] | None:
    with suppress(store.MatchGoneError):
        state = store.load(notice.subject)
        if seat := state.seat_of(notice.reader_id):
            return state, seat
    return None
