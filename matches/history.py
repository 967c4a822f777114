"""A player's matches, read through indexes so that a long history costs no more."""

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from matches.models import Seat


def seats_of(player: Player) -> QuerySet[Seat]:
    """Newest first. Page through it by id, not by offset."""
    return Seat.objects.filter(player=player).select_related("match").order_by("-id")


def seats_in_play(player: Player) -> QuerySet[Seat]:
    still_open = Q(match__closes_at=None) | Q(match__closes_at__gt=timezone.now())
    return seats_of(player).filter(still_open, won__isnull=True)
