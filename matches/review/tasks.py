"""Queueing analyses. The row is the request; a message only wakes a worker, and may be lost."""

import logging
from datetime import timedelta
from uuid import UUID

from celery import shared_task
from django.db import transaction
from django.utils import timezone
from kombu.exceptions import OperationalError

from matches import store
from matches.models import Match
from matches.review import analysing
from matches.review.models import Analysis

LONGEST_WAIT_TO_QUEUE_AGAIN = timedelta(minutes=10)

logger = logging.getLogger(__name__)


@shared_task
def analyse_match(match_id: str) -> None:
    """One hand, of this match or of one whose turn comes first. Each then needs a message."""
    own = UUID(match_id)
    Analysis.objects.filter(pk=own).update(queued_at=None)
    touched = [own, analysing.work_on_next_hand()]
    for analysis in analysing.unattended().filter(pk__in=touched, queued_at=None).only("pk"):
        _queue(analysis.pk)


@shared_task
def resume_analyses() -> None:
    """Queue again whatever a dead worker or a lost message has left undone."""
    for analysis in analysing.unattended().defer("results"):
        if _is_due(analysis):
            _queue(analysis.pk)


def ask_for_analysis(match: Match) -> None:
    """Only the first asking does anything, unless the analysis has been given up."""
    if not match.is_over:
        raise ValueError("a match in play cannot be analysed")
    with transaction.atomic():
        store.hold(match.pk)
        analysis, is_new = Analysis.objects.get_or_create(match=match)
    if analysis.has_failed:
        now = timezone.now()
        Analysis.objects.filter(pk=match.pk).update(failures=0, asked_at=now, turn_at=now)
    if is_new or analysis.has_failed:
        _queue(analysis.pk)


def _is_due(analysis: Analysis) -> bool:
    queued_at, worked_at = analysis.queued_at, analysis.worked_at
    if queued_at is None or (worked_at is not None and worked_at >= queued_at):
        return True
    # Its message may still be there. Wait twice as long each time, or they would pile up.
    wait = min(queued_at - analysis.asked_at, LONGEST_WAIT_TO_QUEUE_AGAIN)
    return timezone.now() - queued_at >= wait


def _queue(match_id: UUID) -> None:
    analysis = Analysis.objects.filter(pk=match_id)
    analysis.update(queued_at=timezone.now())  # First, since a worker clears it at once.
    try:
        analyse_match.delay(str(match_id))
    except (OperationalError, OSError) as error:
        logger.warning("The analysis of %s will be queued later: %s", match_id, error)
        analysis.update(queued_at=None)
