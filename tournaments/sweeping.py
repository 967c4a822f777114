"""Clearing out tournaments that were set up and never played. Safe twice, at once, or late."""

from datetime import timedelta

from celery import shared_task
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from accounts.costly_work import one_slice
from tournaments.models import StoredRound, Tournament

UNDRAWN_KEPT = timedelta(days=366)  # So that next year's fiesta may be set up at this year's.


@shared_task
def sweep_tournaments() -> int:
    swept = 0
    with one_slice(then=sweep_tournaments) as checkpoint:
        for pk in _abandoned().values_list("pk", flat=True):
            with transaction.atomic():
                # Asked again under its lock: a change that came first has renewed `changed_at`.
                if tournament := _abandoned().select_for_update().filter(pk=pk).first():
                    tournament.delete()
                    swept += 1
            checkpoint()
    return swept


def _abandoned() -> QuerySet[Tournament]:
    long_ago = timezone.now() - UNDRAWN_KEPT
    undrawn = Tournament.objects.exclude(
        Exists(StoredRound.objects.filter(tournament=OuterRef("pk")))
    )
    return undrawn.filter(changed_at__lt=long_ago).exclude(starts_at__gte=long_ago)
