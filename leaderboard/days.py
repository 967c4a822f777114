"""Which day it is, and the days' secret deals. None of it waits for a job."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta

from django.db import transaction
from django.utils import timezone

from games.bots import Level
from leaderboard import clock
from leaderboard.models import Challenge, Day

DAYS_AHEAD = 7


def today() -> Day:
    now = timezone.now()
    under_way = Day.objects.filter(begun=True, ends_at__gt=now).order_by("ends_at")
    return under_way.first() or _begin_day(now)


def prepare_ahead() -> None:
    first = today().date
    _prepare(first + timedelta(days=ahead) for ahead in range(1, DAYS_AHEAD + 1))


def challenge_of(day: Day, level: Level) -> Challenge:
    return day.challenges.get(level=level)


def first_date() -> date:
    """The first day that had a challenge. Every day since has had one."""
    return Day.objects.earliest("date").date


def oldest_open_date() -> date:
    """Today, or yesterday during its hours of grace."""
    current = today().date
    in_grace = Day.objects.filter(date__lt=current, closes_at__gt=timezone.now()).order_by("date")
    return in_grace.values_list("date", flat=True).first() or current


def last_settled_date() -> date | None:
    """The day that the totals run up to."""
    settled = Day.objects.filter(settled_at__isnull=False).order_by("-date")
    return settled.values_list("date", flat=True).first()


@transaction.atomic
def _begin_day(now: datetime) -> Day:
    """Begin today, and any day that passed with neither a visit nor a job."""
    last = Day.objects.filter(begun=True, ends_at__lte=now).order_by("-date").first()
    first = last.date + clock.ONE_DAY if last else clock.date_at(now)
    # After a move to a zone further west the calendar may show a date that is already over.
    current = max(first, clock.date_at(now))
    dates = [first + timedelta(days=n) for n in range((current - first).days + 1)]
    _prepare(dates)
    for each in dates:
        Day.objects.filter(date=each, begun=False).update(
            begun=True, ends_at=clock.end_of(each), closes_at=clock.close_of(each)
        )
    return Day.objects.get(date=current)


@transaction.atomic
def _prepare(dates: Iterable[date]) -> None:
    """The first seeds stored for a day stand, whoever else draws some at the same time."""
    days = [Day(date=d, ends_at=clock.end_of(d), closes_at=clock.close_of(d)) for d in dates]
    Day.objects.bulk_create(days, ignore_conflicts=True)
    challenges = [Challenge(day=day, level=level) for day in days for level in Level]
    Challenge.objects.bulk_create(challenges, ignore_conflicts=True)
