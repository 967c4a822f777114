"""When visitors could reach the site, so that no clock charges anybody for an outage.

A crash or a broken proxy leaves no record, so the site records the opposite: that it answered
somebody. Whoever waits at a table keeps asking, and so keeps their opponent's clock running.
"""

from datetime import datetime, timedelta

from django.db.models import Max
from django.utils import timezone

from matches.models import Match, Uptime

PRECISION = timedelta(seconds=1)
SILENCE = timedelta(seconds=12)  # A longer one is an outage, since a table polls every 8 s.
KEPT = timedelta(days=1)


def note_reached() -> None:
    """With no clock running it writes nothing."""
    if not Match.objects.filter(ended_at=None, clocked=True).exists():
        return
    now = timezone.now()
    if latest := Uptime.objects.filter(until__gte=now - SILENCE).order_by("until").last():
        Uptime.objects.filter(pk=latest.pk, until__lt=now).update(until=now)
    else:
        Uptime.objects.create(since=now, until=now)


def downtime_since(start: datetime) -> timedelta:
    """None at all on a site that has never noted a visitor."""
    now, reached, down = timezone.now(), start, timedelta()
    spans = Uptime.objects.filter(until__gte=start).order_by("since").values_list("since", "until")
    if not (spans or Uptime.objects.exists()):
        return down
    for since, until in [*spans, (now, now)]:
        if since - reached > SILENCE:
            down += since - reached
        reached = max(reached, until)
    return down


def forget_old_spans() -> None:
    """Counted from the last visitor, so that the record of an outage outlasts it."""
    if last := Uptime.objects.aggregate(last=Max("until"))["last"]:
        Uptime.objects.filter(until__lt=last - KEPT).delete()
