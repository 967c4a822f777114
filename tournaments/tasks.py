import logging
from contextlib import suppress

from celery import shared_task
from django.utils import timezone

from accounts.costly_work import one_slice
from tournaments.models import Tournament
from tournaments.online.advancing import catch_up
from tournaments.refusals import NoTournamentError

logger = logging.getLogger(__name__)

BATCH = 500


@shared_task
def advance_tournaments() -> None:
    """Do what is due in those that nobody is looking at."""
    due = Tournament.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    with one_slice() as checkpoint:
        for tournament in due[:BATCH]:
            try:
                with suppress(NoTournamentError):
                    catch_up(tournament)
            except Exception:
                logger.exception("Could not advance tournament %s", tournament.pk)
            checkpoint()
