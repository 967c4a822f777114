import logging
from contextlib import suppress
from datetime import timedelta

from celery import shared_task
from django.db.models import Q
from django.utils import timezone

from matches import clock, store, uptime
from matches.models import Match
from matches.moves import current_state

logger = logging.getLogger(__name__)


@shared_task
def keep_time() -> None:
    """Act on the clocks that nobody is looking at, and end the rated matches that were left."""
    now = timezone.now()
    slow = Q(clocked=True, moved_at__lt=now - timedelta(seconds=clock.MOVE_SECONDS))
    due = Match.objects.filter(slow | Q(rated=True, closes_at__lte=now), ended_at=None)
    for match_id in due.values_list("pk", flat=True):
        try:
            with suppress(store.MatchGoneError):
                current_state(match_id)
        except Exception:
            logger.exception("Could not keep time in match %s", match_id)
    uptime.forget_old_spans()
