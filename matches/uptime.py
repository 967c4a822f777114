"""When visitors could reach the site, so that no clock charges anybody for an outage.

A crash or a broken proxy leaves no record, so the site records the opposite: that somebody
reached it. Whoever waits at a table keeps asking, and so keeps their opponent's clock running.
"""

from datetime import datetime, timedelta

from django.db.models import Max, Q
from django.utils import timezone

from matches.models import Match, TimeControl, Uptime

PRECISION = timedelta(seconds=1)
SILENCE = timedelta(seconds=12)  # A longer one is an outage, since a table polls every 8 s.
KEPT = timedelta(days=1)
LAST_STRETCH = timedelta(hours=1)  # Before a distant deadline. Only then are visitors noted for it.


def is_needed() -> bool:
    running = Match.objects.filter(ended_at=None, deadline__isnull=False)
    is_near = Q(time_control=TimeControl.DAYS, deadline__lte=timezone.now() + LAST_STRETCH)
    return any(
        running.filter(each).exists() for each in (Q(time_control=TimeControl.LIVE), is_near)
    )


def note_reached(*, after_outage: bool = False) -> None:
    """A process that has just started, or found the database again, knows of shorter outages."""
    now = timezone.now()
    latest = Uptime.objects.filter(until__gte=now - SILENCE).order_by("until").last()
    if latest and not after_outage:
        Uptime.objects.filter(pk=latest.pk, until__lt=now).update(until=now)
    else:
        Uptime.objects.create(since=now, until=now)


def downtime_since(start: datetime) -> timedelta:
    """None at all on a site that has never noted a visitor."""
    now, reached, down = timezone.now(), start, timedelta()
    for span in Uptime.objects.filter(until__gte=start).order_by("since"):
        down += max(span.since - reached, timedelta())
        reached = max(reached, span.until)
    if now - reached > SILENCE and Uptime.objects.exists():
        down += now - reached
    return down


def was_silent_before(deadline: datetime) -> bool:
    """Whether visitors, who had been coming, stayed away for the whole of its last stretch."""
    last = Uptime.objects.filter(since__lte=deadline).aggregate(last=Max("until"))["last"]
    return last is not None and last < deadline - LAST_STRETCH


def forget_old_spans() -> None:
    """The last of the old ones stays, since it says when a silence began."""
    old = Uptime.objects.filter(until__lt=timezone.now() - KEPT)
    if last := old.aggregate(last=Max("until"))["last"]:
        old.filter(until__lt=last).delete()
