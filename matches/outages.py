"""When the site was down, as a match with days to a move needs to know.

Hours without a visitor are ordinary, so `matches.uptime` cannot tell. The job that keeps time runs
every minute, and a gap between its runs is an outage. Nothing is written while all is well.
"""

from datetime import datetime, timedelta

from django.utils import timezone

from accounts.higher_apps import steps
from matches.models import Outage

SHORTEST = timedelta(minutes=3)
KEPT = timedelta(days=90)  # Longer than any one move.


def note_any() -> None:
    """The job calls this as it starts."""
    if silence := _present_silence():
        Outage.objects.update_or_create(since=silence.since, defaults={"until": silence.until})
        Outage.objects.filter(until__lt=silence.since - KEPT).delete()


def downtime_since(start: datetime) -> timedelta:
    """None at all on a site whose job has never run."""
    present = _present_silence()
    outages = [*Outage.objects.filter(until__gt=start), *filter(None, [present])]
    ends = {each.since: each.until for each in outages}  # The present one may be noted already.
    return sum((until - max(since, start) for since, until in ends.items()), timedelta())


def _present_silence() -> Outage | None:
    last_run, now = steps.time_last_kept(), timezone.now()
    return Outage(since=last_run, until=now) if last_run and now - last_run > SHORTEST else None
