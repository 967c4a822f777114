import logging
from datetime import timedelta

from celery import shared_task
from django.db.models import Q
from django.utils import timezone

from matches.live.models import OPEN_FOR, Table
from matches.models import Match, Occasion
from matches.moves import current_state

logger = logging.getLogger(__name__)

KEPT_AFTER_EXPIRY = timedelta(days=1)  # So that a latecomer reads "expired", not "no longer here".
ABANDONED_AFTER = timedelta(days=7)


@shared_task
def sweep_tables() -> int:
    """End abandoned matches, and delete the invitations that lead to no match in play."""
    _close_abandoned_matches()
    old = Table.objects.filter(opened_at__lt=timezone.now() - OPEN_FOR - KEPT_AFTER_EXPIRY)
    _, deleted = old.filter(Q(match=None) | Q(match__ended_at__isnull=False)).delete()
    return deleted.get(Table._meta.label, 0)


def _close_abandoned_matches() -> None:
    now = timezone.now()
    abandoned = Match.objects.filter(
        table__isnull=False,
        occasion=Occasion.FRIENDS,
        ended_at=None,
        moved_at__lt=now - ABANDONED_AFTER,
    )
    abandoned.filter(closes_at=None).update(closes_at=now)
    for match_id in abandoned.values_list("pk", flat=True):
        try:
            current_state(match_id)  # Past its closing time, so this ends it.
        except Exception:
            logger.exception("Could not close match %s", match_id)
