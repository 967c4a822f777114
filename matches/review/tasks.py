"""Queueing analyses. The row is the request; a message only wakes a worker, and may be lost."""

import logging
from datetime import datetime, timedelta
from uuid import UUID

from celery import shared_task
from django.db import transaction
from django.db.models import Max
from django.utils import timezone
from kombu.exceptions import OperationalError

from matches import store
from matches.models import Match
from matches.review import analysing
from matches.review.models import Analysis

BETWEEN_TURNS = timedelta(minutes=1)  # Only an order: an idle worker waits for no turn.
LONGEST_WAIT_TO_QUEUE_AGAIN = timedelta(minutes=10)

logger = logging.getLogger(__name__)


@shared_task
def analyse_match(match_id: str) -> None:
    analysing.work_up_to(UUID(match_id))


@shared_task
def resume_analyses() -> None:
    """Queue again whatever a dead worker or a lost message has left undone."""
    for analysis in analysing.unattended().defer("results"):
        if _is_due(analysis):
            _queue(analysis)


def ask_for_analysis(match: Match) -> None:
    """Only the first asking does anything, unless the analysis has been given up."""
    if not match.is_over:
        raise ValueError("a match in play cannot be analysed")
    with transaction.atomic():
        store.hold(match.pk)
        turn = {"turn_at": _next_turn(match)}
        analysis, is_new = Analysis.objects.get_or_create(match=match, defaults=turn)
    if analysis.has_failed:
        Analysis.objects.filter(pk=match.pk).update(failures=0, asked_at=timezone.now(), **turn)
    if is_new or analysis.has_failed:
        _queue(analysis)


def _next_turn(match: Match) -> datetime:
    """Each match goes behind its players' last, so whoever asks for many delays only themselves.

    It is charged to those who played, since anybody with the link may ask.
    """
    now = timezone.now()
    theirs = Analysis.objects.filter(match__seats__player__in=match.seats.values("player"))
    last = theirs.aggregate(last=Max("turn_at"))["last"]
    return max(now, last + BETWEEN_TURNS) if last else now


def _is_due(analysis: Analysis) -> bool:
    queued_at, worked_at = analysis.queued_at, analysis.worked_at
    if queued_at is None or (worked_at is not None and worked_at >= queued_at):
        return True
    # Its message may still be there. Wait twice as long each time, or they would pile up.
    wait = min(queued_at - analysis.asked_at, LONGEST_WAIT_TO_QUEUE_AGAIN)
    return timezone.now() - queued_at >= wait


def _queue(analysis: Analysis) -> None:
    now = timezone.now()
    try:
        analyse_match.delay(str(analysis.pk))
    except (OperationalError, OSError) as error:
        logger.warning("The %s will be queued later: %s", analysis, error)
    else:
        Analysis.objects.filter(pk=analysis.pk).update(queued_at=now)
