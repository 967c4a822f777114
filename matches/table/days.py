"""What the table says of time in days: a move's deadline, or a wish to finish another day."""

from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from matches import in_play, more_time, time_limits
from matches.models import Match
from matches.seating import Seating
from matches.state import AGREED_DAYS, MatchState
from notices.rows import listed


@dataclass(frozen=True)
class DaysShown:
    deadline: datetime | None  # None once the match is over.
    day_to_grant: int | None  # Its number, if the viewer may give one more.
    may_leave: bool  # It waits for somebody else.
    onward: Match | None  # Another that waits for the viewer, while this one does not.


@dataclass(frozen=True)
class DaysAsked:
    sentence: str
    needs_answer: bool


def days_shown(state: MatchState, viewer: int) -> DaysShown | None:
    match, seat = state.match, state.seats[viewer]
    if not match.is_in_days:
        return None
    is_free = match.is_over or state.hand.public.turn != viewer
    return DaysShown(
        None if match.is_over else time_limits.deadline_of(state),
        match.days_granted + 1 if more_time.may_grant(state, seat) else None,
        is_free and not match.is_over,
        in_play.next_for(seat.player, after=match) if is_free and seat.player else None,
    )


def days_asked(state: MatchState, seating: Seating) -> DaysAsked | None:
    own = state.seats[seating.viewer]
    askers = [seating.short_names[seat.number] for seat in state.people if seat.wants_days]
    if not askers or not more_time.may_ask_for_days(state, own):
        return None
    if own.wants_days:
        return DaysAsked(_("The match is put off once the others agree."), needs_answer=False)
    words = ngettext(
        "%(names)s would like to finish another day, with %(days)d days for each move.",
        "%(names)s would like to finish another day, with %(days)d days for each move.",
        len(askers),
    )
    sentence = words % {"names": listed(askers), "days": AGREED_DAYS}
    return DaysAsked(sentence, needs_answer=True)
