"""What the site's charts are made of. No locale can put a comma in their coordinates."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, NamedTuple, Self, TypeVar

T = TypeVar("T")

SHORTEST_BAR = 2


class Scale(NamedTuple):
    """Lays the values from `low` to `high` along a side of a plot. Others stop at its ends."""

    start: int
    end: int
    low: float = 0
    high: float = 100

    def over(self, low: float, high: float) -> Self:
        return self._replace(low=low, high=high)

    def exactly(self, value: float) -> float:
        beyond_low = min(max(value, self.low), self.high) - self.low
        return self.start + (self.end - self.start) * beyond_low / (self.high - self.low)

    def at(self, value: float) -> int:
        return round(self.exactly(value))

    def length(self, value: int) -> int:
        """Of a bar, which shows even if its value is 0."""
        return max(SHORTEST_BAR, int(abs((self.end - self.start) * value) // self.high))


# The plot inside review/_axes.html.
ACROSS, UP = Scale(40, 350), Scale(130, 10)


@dataclass(frozen=True)
class Point(Generic[T]):
    x: int
    y: int
    item: T


@dataclass(frozen=True)
class Bar(Generic[T]):
    x: int | str
    y: int | str
    height: int | str
    item: T


@dataclass(frozen=True)
class Line(Generic[T]):
    points: list[Point[T]]

    @property
    def path(self) -> str:
        return " ".join(f"{point.x},{point.y}" for point in self.points)


def line_through(values: Iterable[float], across: Scale, up: Scale) -> Line[float]:
    """The values are numbered from 0 across the plot."""
    return Line([Point(across.at(n), up.at(value), value) for n, value in enumerate(values)])
