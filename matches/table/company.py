"""What the table adds when there are several people at it."""

from dataclasses import dataclass
from datetime import timedelta

from django.core import signing
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from matches import presence
from matches.models import Seat
from matches.phrases import Phrase, current_phrase, phrases_for
from matches.state import MatchState
from matches.table.seating import Seating

LINGER = timedelta(minutes=10)  # After the match, for a last word or a rematch.
TICKETS = signing.Signer(salt="matches.poll")


@dataclass(frozen=True)
class Company:
    poll_url: str  # Blank once nothing more is expected.
    is_waiting: bool  # For somebody else, so that a page without JavaScript must refresh.
    phrases: tuple[Phrase, ...]
    replaceable: list[tuple[int, str]]  # Seat and name.
    ready: list[str]  # The others who have asked for the next hand, or for a rematch.
    awaited: list[str]  # And those who have not.
    remarks: list[str]  # For screen readers.


def company_for(state: MatchState, seating: Seating) -> Company | None:
    if len(state.people) == 1:
        return None
    match, me, public = state.match, state.seats[seating.viewer], state.hand.public
    others = [s for s in state.seats if s is not me and not s.is_played_by_computer]
    return Company(
        poll_url=_poll_url(state, me),
        is_waiting=not match.is_over and (me.ready if public.is_over else public.turn != me.number),
        phrases=phrases_for(state, me.number),
        replaceable=[
            (seat.number, seating.names[seat.number])
            for seat in others
            if presence.is_replaceable(seat) and not match.is_over
        ],
        ready=[seating.names[seat.number] for seat in others if seat.ready],
        awaited=[seating.names[seat.number] for seat in others if not seat.ready],
        remarks=[
            f"{seating.names[seat.number]}: {remark}"
            for seat in state.people
            for remark in (absence(seat), phrase_of(seat))
            if remark and seat is not me
        ],
    )


def absence(seat: Seat) -> str:
    if seat.stand_in:
        return _("computer playing")
    return _("away") if presence.is_away(seat) else ""


def phrase_of(seat: Seat) -> str:
    phrase = current_phrase(seat)
    return str(phrase.label) if phrase else ""


def _poll_url(state: MatchState, me: Seat) -> str:
    match = state.match
    if match.ended_at and timezone.now() - match.ended_at > LINGER:
        return ""
    query: dict[str, str | int] = {
        "ticket": TICKETS.sign(str(me.pk)),
        "stamp": presence.stamp(match, state.seats),
        "ply": match.ply,
    }
    return f"{reverse('live:poll', args=[match.pk])}?{urlencode(query)}"
