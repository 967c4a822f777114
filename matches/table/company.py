"""What the table adds when there are several people at it."""

from dataclasses import dataclass

from django.core import signing
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from matches.models import Seat
from matches.seating import Seating
from matches.state import MatchState
from matches.table import presence
from matches.table.phrases import Phrase, current_phrase, phrases_for

TICKETS = signing.Signer(salt="matches.poll")


@dataclass(frozen=True)
class Company:
    poll_url: str
    is_dispersed: bool  # Only a late rematch can still come, so the page asks seldom.
    is_waiting: bool  # For somebody else, so that a page without JavaScript must refresh.
    is_replaced: bool
    phrases: tuple[Phrase, ...]
    offers: list[tuple[int, str]]  # Seats that the computer could play, and the offer in words.
    readiness: str  # Who is awaited for the next hand, or who wants a rematch.
    remarks: list[str]  # All of this that is news, for screen readers.


def company_for(state: MatchState, seating: Seating) -> Company | None:
    if len(state.people) == 1:
        return None
    match, me, public = state.match, state.seats[seating.viewer], state.hand.public
    others = [(seat, seating.names[seat.number]) for seat in state.people if seat is not me]
    offers = [
        (seat.number, _("Let the computer play for %(name)s") % {"name": name})
        for seat, name in others
        if presence.is_replaceable(state, seat)
    ]
    readiness = _readiness(state, me, others)
    remarks = [
        f"{name}: {news}" for s, name in others for news in (absence(s), phrase_of(s)) if news
    ]
    remarks += filter(None, [readiness, absence(me), *(offer for _seat, offer in offers)])
    return Company(
        poll_url=_poll_url(state, me),
        is_dispersed=presence.is_dispersed(match),
        is_waiting=not match.is_over and (me.ready if public.is_over else public.turn != me.number),
        is_replaced=me.stand_in,
        phrases=phrases_for(state, me.number),
        offers=offers,
        readiness=readiness,
        remarks=remarks,
    )


def _readiness(state: MatchState, me: Seat, others: list[tuple[Seat, str]]) -> str:
    if state.match.is_over:
        names = ", ".join(name for seat, name in others if seat.ready)
        return names and _("Ready for a rematch: %(names)s") % {"names": names}
    names = ", ".join(name for seat, name in others if not (seat.ready or seat.stand_in))
    return _("Waiting for %(name)s") % {"name": names} if me.ready else ""


def absence(seat: Seat) -> str:
    if seat.stand_in:
        return _("computer playing")
    return _("away") if presence.is_away(seat) else ""


def phrase_of(seat: Seat) -> str:
    phrase = current_phrase(seat)
    return str(phrase.label) if phrase else ""


def _poll_url(state: MatchState, me: Seat) -> str:
    match = state.match
    query: dict[str, str | int] = {
        "ticket": TICKETS.sign(str(me.pk)),
        "stamp": presence.stamp(match, state.seats),
        "ply": match.ply,
    }
    return f"{reverse('matches:poll', args=[match.pk])}?{urlencode(query)}"
