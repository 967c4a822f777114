"""Who may look at a match, and from which seat."""

from uuid import UUID

from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.players import is_requester, note_reader
from matches.models import Match, Seat
from matches.moves import current_state
from matches.state import MatchState
from matches.store import NotOnShowError


def open_match(
    request: HttpRequest, match_id: UUID, *, or_watch: bool = False
) -> tuple[MatchState, Seat | None]:
    """The match and the visitor's seat, which is None for an onlooker at a public match.

    `or_watch` admits onlookers to a table of several people too: show them only what is face up.
    """
    state = current_state(match_id)
    return state, _admit(request, state, or_watch=or_watch)


def take_seat(request: HttpRequest, match_id: UUID) -> tuple[MatchState, Seat]:
    state = current_state(match_id)
    return state, own_seat(request, state)


def own_seat(request: HttpRequest, state: MatchState) -> Seat:
    seat = _admit(request, state)
    if seat is None:
        raise NotOnShowError(_("Only those seated at this match can do that."))
    return seat


def _admit(request: HttpRequest, state: MatchState, *, or_watch: bool = False) -> Seat | None:
    mine = (seat for seat in state.seats if seat.player and is_requester(request, seat.player))
    seat = next(mine, None)
    if seat is None and not (state.match.is_public or (or_watch and state.has_company)):
        raise NotOnShowError(_why_hidden(state.match))
    if seat and seat.player:
        note_reader(request, seat.player)
    return seat


def _why_hidden(match: Match) -> str:
    if match.is_private:
        return _("Others are still playing these cards. It opens once their challenge has closed.")
    return _(
        "It is still being played, and only those seated can see the table. "
        "This link will show the result when it is over."
    )
