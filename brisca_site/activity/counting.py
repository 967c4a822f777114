"""Adding new seats and accounts to the days' totals, so that no request has anything to count.

Rows are read in order of id from a bookmark, which needs no index of its own.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from datetime import date, datetime, timedelta
from itertools import takewhile
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, Max, Model, OuterRef, Subquery
from django.utils import timezone

from accounts.costly_work import Checkpoint
from accounts.models import User
from brisca_site.models import Bookmark, DayTotal
from leaderboard.clock import date_at
from matches.models import Occasion, Seat

BATCH = 2000
# Ids are given out before their rows commit. By this age no lower one is still on its way.
RIPE_AFTER = timedelta(minutes=2)


class Row(NamedTuple):
    id: int
    at: datetime
    adds: dict[str, bool]  # Whether it adds one, by field of `DayTotal`.


Reader = Callable[[int], Iterator[Row]]


def _seats_after(last_id: int) -> Iterator[Row]:
    earlier = Seat.objects.filter(player=OuterRef("player"), pk__lt=OuterRef("pk")).order_by("-pk")
    seats = Seat.objects.filter(pk__gt=last_id).order_by("pk")
    rows = seats.annotate(
        last_sat_at=Subquery(earlier.values("match__started_at")[:1])
    ).values_list("pk", "number", "player", "match__started_at", "match__occasion", "last_sat_at")
    for pk, number, player, at, occasion, last_sat_at in rows[:BATCH]:
        is_first_that_day = last_sat_at is None or date_at(last_sat_at) != date_at(at)
        stands_for_its_match = number == 0
        adds = {
            "players": player is not None and is_first_that_day,
            "matches": stands_for_its_match,
            "attempts": stands_for_its_match and occasion == Occasion.DAILY,
        }
        yield Row(pk, at, adds)


def _users_after(last_id: int) -> Iterator[Row]:
    users = User.objects.filter(pk__gt=last_id).order_by("pk")
    for pk, at in users.values_list("pk", "date_joined")[:BATCH]:
        yield Row(pk, at, {"sign_ups": True})


READERS: dict[type[Model], Reader] = {User: _users_after, Seat: _seats_after}


def count_new_rows(checkpoint: Checkpoint) -> None:
    for model, read in READERS.items():
        while _count_a_batch(model, read):
            checkpoint()


def counted_until() -> datetime | None:
    """None until the job has read from every table."""
    reached = [mark.reached for mark in Bookmark.objects.all() if mark.reached]
    return min(reached) if len(reached) == len(READERS) else None


def _count_a_batch(model: type[Model], read: Reader) -> bool:
    """True if there may be more."""
    mark, _ = Bookmark.objects.get_or_create(table=model._meta.label)
    now = timezone.now()
    # Both ways: a row stamped far ahead by a wrong clock must not hold up those behind it.
    rows = list(takewhile(lambda row: abs(now - row.at) >= RIPE_AFTER, read(mark.last_id)))
    has_more = len(rows) == BATCH
    # A restore gives out again the ids above the highest that is left.
    last_id = rows[-1].id if rows else min(mark.last_id, _highest_id(model))
    reached = rows[-1].at if has_more else now - RIPE_AFTER
    with transaction.atomic():
        # Of two runs that read the same rows, only the one that moves the bookmark adds them.
        unmoved = Bookmark.objects.filter(pk=mark.pk, last_id=mark.last_id)
        if not unmoved.update(last_id=last_id, reached=reached):
            return False
        _add(rows)
    return has_more


def _highest_id(model: type[Model]) -> int:
    return model._default_manager.aggregate(highest=Max("pk"))["highest"] or 0


def _add(rows: list[Row]) -> None:
    days: defaultdict[date, Counter[str]] = defaultdict(Counter)
    for row in rows:
        days[date_at(row.at)].update(field for field, adds in row.adds.items() if adds)
    for day, counts in sorted(days.items()):  # In order, so that two runs cannot deadlock.
        DayTotal.objects.get_or_create(date=day)
        sums = {field: F(field) + count for field, count in counts.items()}
        DayTotal.objects.filter(date=day).update(**sums)
