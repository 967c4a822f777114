"""Who is at a table of several people, and what happens while one of them is away."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from matches import store, turns
from matches.models import Match, Seat
from matches.moves import StaleError
from matches.state import MatchState
from matches.table.phrases import current_phrases

SEEN_PRECISION = timedelta(seconds=7)  # So that most requests write nothing.
AWAY_AFTER = timedelta(seconds=20)
GONE_AFTER = timedelta(minutes=1)
STALLED_AFTER = timedelta(minutes=2)
LINGER = timedelta(minutes=10)  # After the match, for a last word or a rematch.


def is_away(seat: Seat) -> bool:
    return _is_unseen_for(seat, AWAY_AFTER)


def is_replaceable(state: MatchState, seat: Seat) -> bool:
    """Gone for a minute, or still connected but keeping everybody waiting for longer."""
    match = state.match
    if seat.is_played_by_computer or match.is_over or match.is_live or match.is_in_days:
        return False
    is_stalling = turns.is_awaited(seat, state.hand) and _is_stalled(match)
    return not seat.wants_days and (_is_unseen_for(seat, GONE_AFTER) or is_stalling)


def is_dispersed(match: Match) -> bool:
    """The others have most likely gone, so its pages need seldom ask."""
    if match.ended_at is None:
        return match.is_in_days and _is_stalled(match)
    return timezone.now() - match.ended_at > LINGER


def stamp(state: MatchState) -> str:
    """Changes whenever the table would look different, by a write or by time passing."""
    match = state.match
    timers = [is_dispersed(match) if match.is_over else _is_stalled(match)]
    for seat in state.seats:
        timers += [is_away(seat), _is_unseen_for(seat, GONE_AFTER), bool(current_phrases(seat))]
    return f"{match.version}.{''.join(str(int(timer)) for timer in timers)}"


def note_seen(seat: Seat) -> None:
    if _is_unseen_for(seat, SEEN_PRECISION):
        store.note_seen(seat)


def arrive(state: MatchState, seat: int) -> MatchState:
    """The seat's owner is here, and takes it back from the computer if need be."""
    if not state.has_company:
        return state
    note_seen(state.seats[seat])
    if not state.seats[seat].stand_in or state.seats[seat].left:
        return state

    def take_back(state: MatchState) -> None:
        own = state.seats[seat]  # It may have been erased or resigned meanwhile.
        own.stand_in = bool(own.left)

    return store.update(state, take_back)


def poll_from(state: MatchState, seat: int, is_hidden: bool) -> MatchState:
    """A poll takes a seat back only on reconnecting: an open tab is not yet a player."""
    if is_away(state.seats[seat]) and not is_hidden:
        return arrive(state, seat)
    note_seen(state.seats[seat])
    return state


def let_computer_stand_in(state: MatchState, asker: int, absent: int) -> MatchState:
    def change(state: MatchState) -> None:
        # Never one's own seat, or the computer could be made to play a match without help.
        others = [seat for seat in state.people if seat.number != asker]
        if not any(seat.number == absent and is_replaceable(state, seat) for seat in others):
            raise StaleError(_("That seat does not need the computer now."), state)
        state.seats[absent].stand_in = True

    return store.update(state, change)


def _is_unseen_for(seat: Seat, time: timedelta) -> bool:
    """With days to a move, nobody keeps track."""
    return seat.is_person and not seat.match.is_in_days and timezone.now() - seat.seen_at > time


def _is_stalled(match: Match) -> bool:
    return timezone.now() - match.moved_at > STALLED_AFTER
