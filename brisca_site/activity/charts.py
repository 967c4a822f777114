"""A bar for each day. Lengths are percentages, so a chart fits any width and its text stays put."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from itertools import count
from typing import NamedTuple

from brisca_site.models import DayTotal
from matches.charts import Bar

BAR_SHARE = 0.8  # Of a day's width.
MEASURES = {
    "players": ("Players", "Members and guests who began a match that day, each once."),
    "matches": ("Matches", "Begun that day, of any kind, finished or not."),
    "sign_ups": ("Sign-ups", "Accounts made that day."),
    "attempts": ("Daily attempts", "Begun at the day’s challenges, by members and guests."),
}


class Figure(NamedTuple):
    day: date
    value: int


@dataclass(frozen=True)
class Chart:
    name: str
    title: str
    meaning: str
    figures: list[Figure]  # The oldest first, ending today.

    @property
    def today(self) -> Figure:
        return self.figures[-1]

    @cached_property
    def peak(self) -> Figure:
        return max(reversed(self.figures), key=lambda figure: figure.value)

    @cached_property
    def top(self) -> int:
        """The least round number that no bar passes, and whose half is whole."""
        rounds = (step * int(10**power) for power in count() for step in (2, 4, 6, 8, 10))
        return next(top for top in rounds if top >= self.peak.value)

    @property
    def middle(self) -> int:
        return self.top // 2

    @property
    def bar_width(self) -> str:
        return f"{BAR_SHARE / len(self.figures):.2%}"

    @property
    def bars(self) -> list[Bar[Figure]]:
        return [self._bar(place, each) for place, each in enumerate(self.figures) if each.value]

    def _bar(self, place: int, figure: Figure) -> Bar[Figure]:
        slot, height = 1 / len(self.figures), figure.value / self.top
        left = (place + (1 - BAR_SHARE) / 2) * slot
        return Bar(f"{left:.2%}", f"{1 - height:.2%}", f"{height:.2%}", figure)


def charts_up_to(today: date, days: int) -> list[Chart]:
    dates = [today - timedelta(days=ago) for ago in reversed(range(days))]
    stored = DayTotal.objects.filter(date__range=(dates[0], today)).in_bulk()
    totals = [stored.get(day) or DayTotal(day) for day in dates]
    return [
        Chart(name, title, meaning, [Figure(each.date, getattr(each, name)) for each in totals])
        for name, (title, meaning) in MEASURES.items()
    ]
