"""Sending word to players who may have left the site, in the transaction of its cause.

The job `send_alerts` takes it from there: see `dispatching`.
"""

import logging
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from functools import partial
from uuid import UUID

from celery import current_app
from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from kombu.exceptions import OperationalError

from accounts.models import Player
from notices.models import Alert, Dispatch, Subscription, Wishes
from notices.models import Topic as Topic
from notices.rows import Row

logger = logging.getLogger(__name__)

JOB = "notices.tasks.send_alerts"
MOMENT = timedelta(seconds=4)  # In which an open page hears of it, even with no stream.
TIMER_SLACK = timedelta(seconds=0.2)

# It is given the reader and the subject. None if the ground has gone, or they have seen it.
Wording = Callable[[Player, UUID], Row | None]


def send(
    readers: Iterable[int | None], topic: Topic, subject: UUID, *, due_at: datetime | None = None
) -> None:
    """One that is still pending absorbs this one, and takes its time. No reader need be locked."""
    due_at = due_at or timezone.now()
    if not (reached := _within_reach(readers, topic)):
        return
    # Updating locks the pending row, so the job cannot word it before its new cause is committed.
    Alert.objects.bulk_create(
        [Alert(reader_id=each, topic=topic, subject=subject, due_at=due_at) for each in reached],
        update_conflicts=True,
        unique_fields=["reader", "topic", "subject"],
        update_fields=["due_at"],
    )
    transaction.on_commit(partial(wake_job, due_at))


def send_unless_seen(readers: Iterable[int | None], topic: Topic, subject: UUID) -> None:
    """A page that shows it to them has a moment in which to take it back."""
    send(readers, topic, subject, due_at=timezone.now() + MOMENT)


def take_back(readers: Iterable[int], topic: Topic, *subjects: UUID) -> None:
    """They have seen it for themselves. Most often none is pending, and nothing is written."""
    alike = {"reader__in": list(readers), "topic": topic, "subject__in": subjects}
    for pending in (Alert.objects.filter(**alike), Dispatch.objects.filter(**alike)):
        if pending.exists():
            pending.delete()


def wake_job(at: datetime) -> None:
    """Only to be sooner than beat, whose next run makes up for a message that is lost."""
    now, every = timezone.now(), settings.JOBS[JOB]
    if at < now + every:
        eta = max(at, now) + TIMER_SLACK
        try:
            current_app.send_task(JOB, eta=eta, expires=eta + every, ignore_result=True)
        except (OperationalError, OSError) as error:
            logger.warning("An alert will wait for beat: %s", error)


def hand_over(guest: Player, player: Player) -> None:
    """No browser comes along but the one that signs in, which `push.subscriptions` sees to."""
    wishes = Wishes.objects.filter(player=guest)
    if not Wishes.objects.filter(player=player).exists():
        wishes.update(player=player)
    elif zone := wishes.values_list("zone", flat=True).first():
        Wishes.objects.filter(player=player, zone="").update(zone=zone)
    soon = timezone.now() + MOMENT
    pending: list[Alert | Dispatch] = [*guest.alerts.all(), *guest.dispatches.all()]
    Alert.objects.bulk_create(
        (
            Alert(reader=player, topic=e.topic, subject=e.subject, due_at=max(e.due_at, soon))
            for e in pending
        ),
        ignore_conflicts=True,
    )


def _within_reach(readers: Iterable[int | None], topic: Topic) -> list[int]:
    ways = Q(Exists(Subscription.objects.filter(player=OuterRef("pk"))))
    if settings.EMAIL_ENABLED:
        ways |= Q(by_mail=True, player__user__emailaddress__verified=True)
    willing = Wishes.objects.filter(ways, pk__in=set(readers) - {None}, **{topic.switch: True})
    return sorted(set(willing.values_list("pk", flat=True)))
