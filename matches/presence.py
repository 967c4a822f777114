"""Who is at a table of several people, and what happens while one of them is away."""

from collections.abc import Sequence
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from matches import store
from matches.models import Match, Seat
from matches.moves import StaleError, require_in_play
from matches.phrases import current_phrase
from matches.state import MatchState

SEEN_PRECISION = timedelta(seconds=5)  # So that most polls write nothing.
AWAY_AFTER = timedelta(seconds=20)
REPLACEABLE_AFTER = timedelta(minutes=1)


def is_away(seat: Seat) -> bool:
    return seat.is_person and timezone.now() - seat.seen_at > AWAY_AFTER


def is_replaceable(seat: Seat) -> bool:
    return not seat.is_played_by_computer and timezone.now() - seat.seen_at > REPLACEABLE_AFTER


def stamp(match: Match, seats: Sequence[Seat]) -> str:
    """Changes whenever the table would look different, by a write or by time passing."""
    moods = (is_away(s) + is_replaceable(s) + 3 * bool(current_phrase(s)) for s in seats)
    return f"{match.version}.{''.join(map(str, moods))}"


def note_seen(seat: Seat) -> None:
    now = timezone.now()
    if now - seat.seen_at > SEEN_PRECISION:
        seat.seen_at = now
        Seat.objects.filter(pk=seat.pk).update(seen_at=now)


def arrive(state: MatchState, seat: int) -> MatchState:
    """The seat's owner is here, and takes it back from the computer if need be."""
    if len(state.people) == 1:
        return state
    note_seen(state.seats[seat])
    if not state.seats[seat].stand_in:
        return state
    return store.update(state, lambda state: state.change_seat(seat, stand_in=False))


def let_computer_stand_in(state: MatchState, absent: int) -> MatchState:
    def change(state: MatchState) -> None:
        require_in_play(state)
        if absent >= len(state.seats) or not is_replaceable(state.seats[absent]):
            raise StaleError(_("That seat does not need the computer now."), state)
        state.change_seat(absent, stand_in=True)

    return store.update(state, change)
