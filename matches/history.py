"""A player's matches, read through indexes so that a long history costs no more."""

from django.db.models import QuerySet

from accounts.models import Player
from matches.models import Seat


def seats_of(player: Player) -> QuerySet[Seat]:
    """Newest first. Page through it by id, not by offset."""
    return Seat.objects.filter(player=player).select_related("match").order_by("-id")


def seats_in_play(player: Player, most: int) -> list[Seat]:
    seats = seats_of(player).filter(won__isnull=True)[:most]
    return [seat for seat in seats if not seat.match.is_overdue]
