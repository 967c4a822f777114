"""When the site could take moves, so that no clock charges anybody for an outage.

A crash leaves no record, so web processes record the opposite: that they are up.
"""

from datetime import datetime, timedelta

from django.db.models import Max
from django.utils import timezone

from matches.models import Match, Uptime

BEAT = timedelta(seconds=2)
SILENCE = timedelta(seconds=5)  # Longer than this without a beat is an outage.
KEPT = timedelta(days=1)


def beat(span: Uptime | None) -> Uptime | None:
    """Lengthen this process's span, or begin another. With no clock running it writes nothing."""
    if not Match.objects.filter(ended_at=None, clocked=True).exists():
        return None
    now = timezone.now()
    if span is None or now - span.until > SILENCE:
        return Uptime.objects.create(since=now, until=now)
    span.until = now
    Uptime.objects.filter(pk=span.pk).update(until=now)
    return span


def downtime_since(start: datetime) -> timedelta:
    """None at all on a site whose server has never given a beat."""
    now, reached, down = timezone.now(), start, timedelta()
    for span in Uptime.objects.filter(until__gte=start).order_by("since"):
        down += max(span.since - reached, timedelta())
        reached = max(reached, span.until)
    if now - reached > SILENCE and Uptime.objects.exists():
        down += now - reached
    return down


def forget_old_spans() -> None:
    """Counted from the last beat, so that the record of an outage outlasts it."""
    if last := Uptime.objects.aggregate(last=Max("until"))["last"]:
        Uptime.objects.filter(until__lt=last - KEPT).delete()
