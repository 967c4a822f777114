"""Settled, active ratings in order. Only its top is listed, so its size costs a page nothing."""

from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache

from django.db.models import Count, Q, QuerySet
from django.db.models.functions import Floor
from django.utils import timezone

from ratings.models import Rating

ACTIVE_FOR = timedelta(days=30)
LISTED = 500
PAGE_SIZE = 50
SPREAD_KEPT_SECONDS = 600


@dataclass(frozen=True)
class Place:
    rank: int | None  # Among those listed.
    ahead_of: int = 0  # For anybody lower, the percentage of the ladder that is below them.

    @property
    def page(self) -> int:
        return ((self.rank or 1) - 1) // PAGE_SIZE + 1


def rungs(game: str, players: int) -> QuerySet[Rating]:
    active = Rating.objects.filter(is_settled=True, played_at__gt=timezone.now() - ACTIVE_FOR)
    unlisted = Q(player__profile__is_private=True) | Q(player__profile__is_hidden=True)
    shown = active.filter(player__user__is_active=True).exclude(unlisted)
    return shown.filter(game=game, players=players).order_by("-points", "id")


def page_of(game: str, players: int, number: int) -> tuple[list[tuple[int, Rating]], bool]:
    """Its ratings with their ranks, and whether another page follows."""
    start, end = (number - 1) * PAGE_SIZE, number * PAGE_SIZE
    found = list(rungs(game, players).select_related("player__user")[start : end + 1])
    return list(enumerate(found[:PAGE_SIZE], start + 1)), len(found) > PAGE_SIZE and end < LISTED


def place_of(rating: Rating) -> Place | None:
    """None if it is not on the ladder."""
    ladder = rungs(rating.game, rating.players)
    if not ladder.filter(pk=rating.pk).exists():
        return None
    listed = list(ladder.filter(points__gte=rating.points).values_list("pk", flat=True)[:LISTED])
    if rating.pk in listed:
        return Place(listed.index(rating.pk) + 1)
    period = int(timezone.now().timestamp() // SPREAD_KEPT_SECONDS)
    spread = _spread(rating.game, rating.players, period)
    below = sum(count for points, count in spread.items() if points + 1 <= rating.points)
    return Place(None, 100 * below // sum(spread.values()))


@lru_cache(maxsize=16)
def _spread(game: str, players: int, period: int) -> dict[float, int]:
    """How many stand at each whole point. It reads the whole ladder, once in each `period`."""
    whole_points = rungs(game, players).order_by().values_list(Floor("points"))
    return dict(whole_points.annotate(Count("pk")))
