"""What the table adds when there are several people at it."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from matches.models import Seat
from matches.seating import Seating
from matches.state import MatchState
from matches.table import presence
from matches.table.parts import PhrasesOffered
from matches.table.phrases import current_phrases, phrases_for


@dataclass(frozen=True)
class Company:
    is_waiting: bool  # For somebody else, so that a page without JavaScript must refresh.
    nickname: str
    is_replaced: bool
    has_forfeited: bool
    has_resigned: bool
    phrases: PhrasesOffered
    offers: list[tuple[int, str]]  # Seats that the computer could play, and the offer in words.
    may_decline: bool  # A rematch that somebody else has asked for.
    readiness: str  # Who is awaited for the next hand, or who wants a rematch.
    remarks: list[str]  # All of this that is news, for screen readers.


def company_for(state: MatchState, seating: Seating, is_muted: bool) -> Company | None:
    if not state.has_company:
        return None
    match, me, public = state.match, state.seats[seating.viewer], state.hand.public
    others = [(seat, seating.names[seat.number]) for seat in state.people if seat is not me]
    offers = [
        (seat.number, _("Let the computer play for %(name)s") % {"name": name})
        for seat, name in others
        if presence.is_replaceable(state, seat)
    ]
    readiness = _readiness(state, me, others)
    remarks = [f"{name}: {news}" for seat, name in others if (news := absence(seat))]
    remarks += filter(None, [readiness, absence(me), *(offer for _seat, offer in offers)])
    is_awaited = not (me.ready or me.stand_in) if public.is_over else public.turn == me.number
    return Company(
        is_waiting=not (match.is_over or is_awaited or presence.is_dispersed(match)),
        nickname=me.nickname,
        is_replaced=me.stand_in,
        has_forfeited=me.has_forfeited,
        has_resigned=me.has_resigned,
        phrases=PhrasesOffered(match.pk, phrases_for(state, me.number), is_muted),
        offers=offers,
        may_decline=not (me.ready or me.declines_rematch) and any(s.ready for s, _name in others),
        readiness=readiness,
        remarks=remarks,
    )


def _readiness(state: MatchState, me: Seat, others: list[tuple[Seat, str]]) -> str:
    if state.match.is_over:
        if names := ", ".join(name for seat, name in others if seat.declines_rematch):
            return _("Rematch declined by %(names)s") % {"names": names}
        names = ", ".join(name for seat, name in others if seat.ready)
        return names and _("Ready for a rematch: %(names)s") % {"names": names}
    names = ", ".join(name for seat, name in others if not (seat.ready or seat.stand_in))
    return _("Waiting for %(name)s") % {"name": names} if me.ready else ""


def absence(seat: Seat) -> str:
    if seat.has_resigned and seat.stand_in:
        return pgettext("a tag on a seat", "resigned")
    if seat.stand_in and not seat.match.is_over:
        return _("computer playing")
    return _("away") if presence.is_away(seat) else ""


def phrase_of(seat: Seat) -> str:
    return " · ".join(str(phrase.label) for phrase in current_phrases(seat))
