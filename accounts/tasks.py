"""Clearing out what nobody will come back for. Each task is safe twice, at once, or late."""

import logging
from datetime import datetime, timedelta

from celery import shared_task
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.costly_work import one_slice
from accounts.higher_apps import steps
from accounts.models import CarryCode, Player
from accounts.players import ACTIVITY_PRECISION

logger = logging.getLogger(__name__)

GUEST_REMEMBERED = timedelta(days=366)
BATCH = 500


@shared_task
def clear_sessions() -> int:
    """Delete expired sessions, a batch at a time so that no move waits long for SQLite's lock."""
    CarryCode.objects.filter(expires_at__lt=timezone.now()).delete()  # Never many.
    expired = Session.objects.filter(expire_date__lt=timezone.now())
    cleared = 0
    with one_slice(then=clear_sessions) as checkpoint:
        while keys := list(expired.values_list("pk", flat=True)[:BATCH]):
            cleared += expired.filter(pk__in=keys).delete()[0]
            checkpoint()
    return cleared


@shared_task
def forget_guests() -> int:
    """Delete the guests who have not played for a year, with the matches that were theirs alone."""
    gone = _guests_gone_since(timezone.now() - GUEST_REMEMBERED - ACTIVITY_PRECISION)
    forgotten = last = 0
    with one_slice(then=forget_guests) as checkpoint:
        while batch := list(gone.filter(pk__gt=last).values_list("pk", flat=True)[:BATCH]):
            for pk in batch:
                if _forget(gone.filter(pk=pk), pk):  # Or those that fail could fill every slice.
                    forgotten += 1
                    checkpoint()
            last = batch[-1]
    return forgotten


def _guests_gone_since(moment: datetime) -> QuerySet[Player]:
    idle = Player.objects.filter(user=None, last_active_at__lt=moment)
    return idle.exclude(steps.active_without_a_move(moment)).order_by("pk")


def _forget(still_gone: QuerySet[Player], pk: int) -> bool:
    try:
        with transaction.atomic():
            # Asked again under a lock: the guest may be back, or another run may have been first.
            guest = still_gone.select_for_update().first()
            if guest is not None:
                steps.guest_forgotten(guest)
                guest.delete()
    except Exception:
        logger.exception("Could not forget guest %s", pk)
        return False
    return guest is not None
