"""When visitors could reach the site, so that no clock charges anybody for an outage.

A crash or a broken proxy leaves no record, so the site records the opposite: that somebody
reached it. Whoever waits at a table keeps asking, and so keeps their opponent's clock running.
"""

from datetime import datetime, timedelta

from django.db.models import Max
from django.utils import timezone

from matches.models import Match, TimeControl, Uptime

PRECISION = timedelta(seconds=1)
SILENCE = timedelta(seconds=12)  # A longer one is an outage, since a table polls every 8 s.
KEPT = timedelta(days=1)


def is_needed() -> bool:
    running = Match.objects.filter(ended_at=None, deadline__isnull=False)
    return running.filter(time_control=TimeControl.LIVE).exists()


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


def forget_old_spans() -> None:
    """Counted from the last visitor, so that the record of an outage outlasts it."""
    if last := Uptime.objects.aggregate(last=Max("until"))["last"]:
        Uptime.objects.filter(until__lt=last - KEPT).delete()
