"""Who may look at a match, and from which seat."""

from uuid import UUID

from django.http import Http404, HttpRequest

from accounts.players import is_requester
from matches.models import Match, Seat
from matches.moves import current_state
from matches.state import MatchState


def open_match(request: HttpRequest, match_id: UUID) -> tuple[MatchState, Seat | None]:
    """The match and the visitor's seat, which is None for an onlooker at a public match."""
    try:
        state = current_state(match_id)
    except Match.DoesNotExist:
        raise Http404 from None
    mine = (seat for seat in state.seats if seat.player and is_requester(request, seat.player))
    seat = next(mine, None)
    if seat is None and not state.match.is_public:
        raise Http404
    return state, seat


def take_seat(request: HttpRequest, match_id: UUID) -> tuple[MatchState, Seat]:
    state, seat = open_match(request, match_id)
    if seat is None:
        raise Http404
    return state, seat
