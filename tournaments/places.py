"""A player's latest places, for their profiles."""

from dataclasses import dataclass

from django.db.models import Count, Exists, OuterRef, Subquery

from accounts.models import Player
from tournaments.models import Official, StoredEntry, StoredFixture, Tournament

LATEST = 5


@dataclass(frozen=True)
class Place:
    tournament: Tournament
    place: int
    entries: int
    is_open: bool  # Whether the reader may have its name and its link.


def latest_places(player: Player, *, is_own: bool) -> list[Place]:
    """One that was ended before any result has nothing to be proud of."""
    tournament = OuterRef("tournament")
    placed = StoredEntry.objects.filter(place__isnull=False)
    size = placed.filter(tournament=tournament).values("tournament").annotate(size=Count("pk"))
    listed_by = Official.objects.filter(
        tournament=tournament,
        tournament__is_listed=True,
        is_organiser=True,
        player__user__is_active=True,
    )
    theirs = (
        placed.filter(entrants__player=player, entrants__is_replaced=False)
        .filter(Exists(StoredFixture.objects.filter(tournament=tournament, scores__isnull=False)))
        .annotate(size=Subquery(size.values("size")), is_listed=Exists(listed_by))
        .select_related("tournament")
        .order_by("-tournament__ended_at")
    )
    return [
        Place(each.tournament, each.place, each.size, is_own or each.is_listed)
        for each in theirs[:LATEST]
        if each.place
    ]
