"""Which day it is, and the days' secret deals. None of it waits for a job."""

from collections.abc import Sequence
from datetime import date, timedelta

from django.db import transaction
from django.utils import timezone

from leaderboard import clock
from leaderboard.contests import CONTESTS, Contest
from leaderboard.models import Challenge, Day

DAYS_AHEAD = 7


def today() -> Day:
    """Writes nothing: until somebody plays or a job runs, the day is an unsaved one."""
    now = timezone.now()
    latest = Day.objects.filter(begun=True).order_by("-date").first()
    if latest is None:
        return _unsaved(clock.date_at(now))
    if latest.ends_at > now:
        return latest
    # After a move to a zone further west the calendar may show a date that is already over.
    return _unsaved(max(clock.date_at(now), latest.date + clock.ONE_DAY))


def begin_today() -> Day:
    """Today, stored with its deals, as is any day that passed with neither a player nor a job."""
    current = today()
    if current.begun:
        return current
    earlier = Day.objects.filter(begun=True, date__lt=current.date).order_by("-date").first()
    missed = (current.date - earlier.date).days - 1 if earlier else 0
    due = [_unsaved(current.date - timedelta(days=ago)) for ago in range(missed, -1, -1)]
    with transaction.atomic():
        _store(due)
        for day in due:
            not_begun = Day.objects.filter(date=day.date, begun=False)
            not_begun.update(begun=True, ends_at=day.ends_at, closes_at=day.closes_at)
    return Day.objects.get(date=current.date)


def prepare_ahead() -> None:
    first = begin_today().date
    _store([_unsaved(first + timedelta(days=ahead)) for ahead in range(DAYS_AHEAD + 1)])


def past_day(on: date) -> Day | None:
    """None before the site's first day."""
    stored = Day.objects.filter(date=on, begun=True).first()
    return stored or (_unsaved(on) if on >= first_date() else None)


def challenge_of(day: Day, contest: Contest) -> Challenge:
    """Of a stored day. One from before Brisca had a daily gets those deals here."""
    return day.challenges.get_or_create(**contest._asdict())[0]


def find_challenge(day: Day, contest: Contest) -> Challenge | None:
    """None while its deals have not been drawn."""
    challenges = Challenge.objects.filter(day=day.date, **contest._asdict())
    return challenges.select_related("day", "par").first()


def number_of(on: date, first: date | None = None) -> int:
    """The site's first day is 1. A caller that has read its date saves a query by giving it."""
    return (on - (first or first_date())).days + 1


def first_date() -> date:
    return Day.objects.order_by("date").values_list("date", flat=True).first() or today().date


def oldest_open_date() -> date:
    """Today, or yesterday during its hours of grace."""
    current = today().date
    in_grace = Day.objects.filter(date__lt=current, closes_at__gt=timezone.now()).order_by("date")
    return in_grace.values_list("date", flat=True).first() or current


def last_settled_date(first: date, last: date) -> date | None:
    """The day that the totals of these days run up to."""
    settled = Day.objects.filter(date__range=(first, last), settled_at__isnull=False)
    return settled.order_by("-date").values_list("date", flat=True).first()


def _unsaved(on: date) -> Day:
    return Day(date=on, ends_at=clock.end_of(on), closes_at=clock.close_of(on))


@transaction.atomic
def _store(days: Sequence[Day]) -> None:
    """The first seeds stored for a day stand, whoever else draws some at the same time."""
    Day.objects.bulk_create(days, ignore_conflicts=True)
    challenges = [Challenge(day=day, **contest._asdict()) for day in days for contest in CONTESTS]
    Challenge.objects.bulk_create(challenges, ignore_conflicts=True)
