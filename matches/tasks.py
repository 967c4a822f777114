import logging
from contextlib import suppress

from celery import shared_task
from django.utils import timezone

from accounts.costly_work import one_slice
from matches import store, uptime
from matches.models import Match
from matches.moves import current_state

logger = logging.getLogger(__name__)

BATCH = 2000


@shared_task
def keep_time() -> None:
    """Act on the deadlines that nobody is looking at. The latest first, so clocks never wait."""
    due = Match.objects.filter(ended_at=None, deadline__lte=timezone.now()).order_by("-deadline")
    with one_slice() as checkpoint:
        for match_id in due.values_list("pk", flat=True)[:BATCH]:
            try:
                with suppress(store.MatchGoneError):
                    current_state(match_id)
            except Exception:
                logger.exception("Could not keep time in match %s", match_id)
            checkpoint()
    uptime.forget_old_spans()
