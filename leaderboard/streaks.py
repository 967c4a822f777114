"""A player's run of days, and their calendar. A card played counts, whatever the score or level."""

from calendar import Calendar
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from django.db.models import Max

from accounts.models import Player
from leaderboard.clock import ONE_DAY

COMPUTERS_LEAD = 1  # The most moves that an attempt can have without a card of the player's.


@dataclass(frozen=True)
class Streaks:
    current: int
    longest: int
    days_played: int


@dataclass(frozen=True)
class Square:
    date: date
    best_score: int | None  # None if the day was not played.


@dataclass(frozen=True)
class Month:
    start: date
    weeks: list[list[Square | None]]


def best_scores(player: Player) -> dict[date, int]:
    played = player.attempts.filter(match__ply__gt=COMPUTERS_LEAD)
    return dict(played.values_list("challenge__day").annotate(Max("score")))


def streaks(played: Collection[date], today: date) -> Streaks:
    """A streak lives until a whole day has passed unplayed."""
    # Along a run of days, the date less its index is constant.
    grouped = groupby(enumerate(sorted(played)), key=lambda day: day[1].toordinal() - day[0])
    runs = [len(list(run)) for _, run in grouped]
    is_alive = bool(runs) and max(played) >= today - ONE_DAY
    return Streaks(runs[-1] if is_alive else 0, max(runs, default=0), len(played))


def calendar(scores: dict[date, int], today: date, months: int) -> list[Month]:
    """The last few months, this one last."""
    starts = [today.replace(day=1)]
    while len(starts) < months:
        starts.insert(0, (starts[0] - ONE_DAY).replace(day=1))
    return [_month(start, scores) for start in starts]


def _month(start: date, scores: dict[date, int]) -> Month:
    weeks = [
        [Square(day, scores.get(day)) if day.month == start.month else None for day in week]
        for week in Calendar().monthdatescalendar(start.year, start.month)
    ]
    return Month(start, weeks)
