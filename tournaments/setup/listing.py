"""The tournaments that the first page shows. Those that are over come last."""

from typing import Final

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Subquery

from accounts.blocks import ids_kept_apart_from
from accounts.models import Player
from tournaments.models import Official, StoredRound, Tournament

MOST_OWN: Final = 40
MOST_LISTED: Final = 20


def own(player: Player) -> list[Tournament]:
    """Each has `is_organised`: true for its organiser, false for a helper, and else None."""
    if not player.pk:
        return []
    offices = player.offices.values("tournament")
    entries = player.entrants.filter(is_replaced=False).values("entry__tournament")
    office = player.offices.filter(tournament=OuterRef("pk")).values("is_organiser")
    mine = Tournament.objects.filter(pk__in=offices.union(entries))
    return list(_as_rows(mine.annotate(is_organised=Subquery(office)))[:MOST_OWN])


def listed(player: Player, apart_from: list[Tournament]) -> list[Tournament]:
    """None of a suspended organiser's, or of one from whom the player is kept apart."""
    organisers = Official.objects.filter(is_organiser=True, player__user__is_active=True)
    if player.pk:
        organisers = organisers.exclude(player__in=ids_kept_apart_from(player))
    shown = Tournament.objects.filter(
        Exists(organisers.filter(tournament=OuterRef("pk"))), is_listed=True
    ).exclude(pk__in=[each.pk for each in apart_from])
    latest = shown.order_by("-changed_at").values("pk")[:MOST_LISTED]
    return list(_as_rows(Tournament.objects.filter(pk__in=latest)))


def _as_rows(tournaments: QuerySet[Tournament]) -> QuerySet[Tournament]:
    return tournaments.annotate(
        size=Count("entries", filter=Q(entries__is_withdrawn=False)),
        has_begun=Exists(StoredRound.objects.filter(tournament=OuterRef("pk"))),
    ).order_by(F("ended_at").desc(nulls_first=True), "-changed_at")
