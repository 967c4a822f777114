"""Sending word to players who may have left the site, in the transaction of its cause."""

from collections.abc import Callable, Iterable
from datetime import datetime
from uuid import UUID

from django.conf import settings
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from accounts.models import Player
from notices.models import Alert, Subscription, Topic, Wishes
from notices.rows import Row

__all__ = ["Topic", "Wording", "send", "take_back"]

# It is given the reader and the subject. None if the ground has gone, or they have seen it.
Wording = Callable[[Player, UUID], Row | None]


def send(
    readers: Iterable[int | None], topic: Topic, subject: UUID, *, due_at: datetime | None = None
) -> None:
    """One that is still pending absorbs this one, and takes its time. No reader need be locked."""
    due_at = due_at or timezone.now()
    # Updating locks the pending row, so the job cannot word it before its new cause is committed.
    Alert.objects.bulk_create(
        [
            Alert(reader_id=reader, topic=topic, subject=subject, due_at=due_at)
            for reader in _within_reach(readers, topic)
        ],
        update_conflicts=True,
        unique_fields=["reader", "topic", "subject"],
        update_fields=["due_at"],
    )


def take_back(readers: Iterable[int], topic: Topic, subject: UUID) -> None:
    """They have seen it for themselves."""
    Alert.objects.filter(reader__in=readers, topic=topic, subject=subject).delete()


def _within_reach(readers: Iterable[int | None], topic: Topic) -> list[int]:
    ways = Q(Exists(Subscription.objects.filter(player=OuterRef("pk"))))
    if settings.EMAIL_ENABLED:
        ways |= Q(by_mail=True, player__user__isnull=False)
    willing = Wishes.objects.filter(ways, pk__in=set(readers) - {None}, **{topic.switch: True})
    return list(willing.order_by("pk").values_list("pk", flat=True))
