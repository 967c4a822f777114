from collections.abc import Callable

from django.db import transaction

from accounts import players
from matches import computer
from matches.models import Match, Seat
from matches.state import MatchState


def create(state: MatchState, on_created: Callable[[Match], object] | None = None) -> None:
    """Raises `PlayerGoneError`. `on_created` runs in the transaction, with the players locked."""
    computer.answer(state)
    with transaction.atomic():
        players.hold(*(seat.player for seat in state.seats if seat.player))
        state.match.save(force_insert=True)
        Seat.objects.bulk_create(state.seats)
        state.stored.save()
        if on_created:
            on_created(state.match)
