import logging
from collections.abc import Callable
from contextlib import suppress
from uuid import UUID

from celery import shared_task
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.costly_work import one_slice
from matches import outages, store, time_limits, turns, uptime
from matches.models import Match, TimeControl
from matches.moves import current_state
from notices import alerts

logger = logging.getLogger(__name__)

BATCH = 2000


@shared_task
def keep_time() -> None:
    """Act on the deadlines that nobody is looking at. The latest first, so clocks never wait."""
    outages.note_any()
    timed = Match.objects.filter(time_control__in=TimeControl.values)  # Its index begins with this.
    _attend_to(timed, "deadline", current_state)
    _attend_to(Match.objects.all(), "remind_at", _remind)
    uptime.forget_old_spans()


def _attend_to(matches: QuerySet[Match], moment: str, act: Callable[[UUID], object]) -> None:
    due = matches.filter(ended_at=None, **{f"{moment}__lte": timezone.now()})
    with one_slice() as checkpoint:
        for match_id in due.order_by(f"-{moment}").values_list("pk", flat=True)[:BATCH]:
            try:
                with suppress(store.MatchGoneError):
                    act(match_id)
            except Exception:
                logger.exception("Could not keep time in match %s", match_id)
            checkpoint()


def _remind(match_id: UUID) -> None:
    state = current_state(match_id)
    if state.match.deadline != time_limits.deadline_of(state):  # An outage has put it off.
        state = store.update(state, time_limits.set_deadline)
    due = Match.objects.filter(
        pk=match_id, version=state.match.version, remind_at__lte=timezone.now()
    )
    with transaction.atomic():
        if due.update(remind_at=None):
            readers = [seat.player_id for seat in turns.awaited(state)]
            alerts.send(readers, alerts.Topic.REMINDER, match_id)
