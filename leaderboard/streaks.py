"""A player's run of days, and their calendar. A card played counts, whatever the score or game."""

from calendar import Calendar
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q

from leaderboard.clock import ONE_DAY
from leaderboard.models import Attempt
from matches.models import StoredHand

BEFORE_A_CARD = 3  # The most moves before the player's first card: two swaps and a lead.
TWO_CARDS = "[oceb].*[oceb]"  # Among a hand's moves. One of them must be the player's.


@dataclass(frozen=True)
class Streaks:
    current: int
    longest: int
    days_played: int


class Best(NamedTuple):
    score: int
    game: str


@dataclass(frozen=True)
class Square:
    date: date
    best: Best | None  # None if the day was not played.


@dataclass(frozen=True)
class Month:
    start: date
    weeks: list[list[Square | None]]


def best_scores(player_id: int) -> dict[date, Best]:
    daily = Attempt.objects.filter(player=player_id, challenge__day__isnull=False)
    first_trick = StoredHand.objects.filter(match=OuterRef("match"), moves__regex=TWO_CARDS)
    played = daily.filter(Q(match__ply__gt=BEFORE_A_CARD) | Exists(first_trick)).order_by("score")
    rows = played.values_list("challenge__day", "score", "challenge__game")
    return {day: Best(score, game) for day, score, game in rows}


def streak_on(day: date, player_id: int) -> int:
    return streaks([played for played in best_scores(player_id) if played <= day], day).current


def streaks(played: Collection[date], today: date) -> Streaks:
    """A streak lives until a whole day has passed unplayed."""
    # Along a run of days, the date less its index is constant.
    grouped = groupby(enumerate(sorted(played)), key=lambda day: day[1].toordinal() - day[0])
    runs = [len(list(run)) for _, run in grouped]
    is_alive = bool(runs) and max(played) >= today - ONE_DAY
    return Streaks(runs[-1] if is_alive else 0, max(runs, default=0), len(played))


def calendar(scores: dict[date, Best], today: date, months: int) -> list[Month]:
    """Those of the last few months in which a day was played, the latest last."""
    starts = [today.replace(day=1)]
    while len(starts) < months:
        starts.insert(0, (starts[0] - ONE_DAY).replace(day=1))
    played = {day.replace(day=1) for day in scores}
    return [_month(start, scores) for start in starts if start in played]


def _month(start: date, scores: dict[date, Best]) -> Month:
    weeks = [
        [Square(day, scores.get(day)) if day.month == start.month else None for day in week]
        for week in Calendar().monthdatescalendar(start.year, start.month)
    ]
    return Month(start, weeks)
