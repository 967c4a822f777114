"""When a day ends and when it closes, in the site's one time zone."""

from datetime import UTC, date, datetime, time, timedelta

from django.utils import timezone

ONE_DAY = timedelta(days=1)
GRACE = timedelta(hours=2)
CLOSING_TIME = time(2)


def date_at(moment: datetime) -> date:
    return timezone.localdate(moment, timezone.get_default_timezone())


def end_of(day: date) -> datetime:
    return _instant(day + ONE_DAY, time(0))


def close_of(day: date) -> datetime:
    """02:00 the next morning. A change of clocks never makes the grace shorter than two hours."""
    return max(_instant(day + ONE_DAY, CLOSING_TIME), end_of(day) + GRACE)


def _instant(day: date, reading: time) -> datetime:
    # A reading that happens twice means the first; one that is skipped means the jump itself.
    return datetime.combine(day, reading, timezone.get_default_timezone()).astimezone(UTC)
