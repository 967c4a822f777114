"""The stretch of days that a board covers."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Self

from leaderboard.clock import ONE_DAY
from leaderboard.models import Span

TOTALS = (Span.WEEK, Span.MONTH, Span.ALL)


@dataclass(frozen=True, order=True)
class Period:
    span: Span
    start: date

    @classmethod
    def around(cls, day: date, span: Span = Span.DAY) -> Self:
        """Weeks begin on Monday."""
        starts = {
            Span.DAY: day,
            Span.WEEK: day - timedelta(days=day.weekday()),
            Span.MONTH: day.replace(day=1),
            Span.ALL: date.min,
        }
        return cls(span, starts[span])

    @property
    def last(self) -> date:
        if self.span == Span.ALL:
            return date.max
        if self.span == Span.MONTH:
            return (self.start + timedelta(days=31)).replace(day=1) - ONE_DAY
        return self.start + timedelta(days=6 if self.span == Span.WEEK else 0)

    def neighbours(self, first: date, today: date) -> tuple[date | None, date | None]:
        """A day of the period before and one of the period after, where the site has them."""
        return (
            self.start - ONE_DAY if self.start > first else None,
            self.last + ONE_DAY if self.last < today else None,
        )
