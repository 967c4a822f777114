"""Word of each day's challenge, for those who have asked for it."""

from uuid import UUID

from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.costly_work import Checkpoint
from accounts.models import Player
from leaderboard import days
from notices import alerts
from notices.models import Wishes
from notices.rows import Row, Urgency

SUBJECT = UUID(int=0)  # One for all days, so that today's takes the place of yesterday's.
BATCH = 200


def announce(checkpoint: Checkpoint) -> None:
    today = days.today().date
    untold = Wishes.objects.filter(daily=True).exclude(told_of_day__gte=today).order_by("pk")
    while untold.exists():
        with transaction.atomic():
            readers = list(untold.select_for_update().values_list("pk", flat=True)[:BATCH])
            Wishes.objects.filter(pk__in=readers).update(told_of_day=today)
            alerts.send(readers, alerts.Topic.DAILY, SUBJECT)
        checkpoint()


def daily_alert(reader: Player, subject: UUID) -> Row | None:
    if reader.attempts.filter(challenge__day=days.today().date).exists():
        return None
    return Row(
        urgency=Urgency.NEWS,
        url=reverse("leaderboard:daily"),
        headline=_("Today’s challenge is ready"),
        details=[_("Everybody gets the same cards.")],
    )
