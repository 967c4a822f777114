"""What a board shows among its rows without ranking it: par, and a result that is not listed."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol, TypeVar

from leaderboard.marks import Mark
from leaderboard.models import Par


@dataclass(frozen=True)
class ParLine:
    par: Par

    template = "leaderboard/parts/par_row.html"

    @property
    def mark(self) -> Mark:
        return self.par.mark


@dataclass(frozen=True)
class UnlistedLine:
    rank: int  # That it would have.
    mark: Mark

    template = "leaderboard/parts/unlisted_row.html"


class Line(Protocol):
    @property
    def mark(self) -> Mark: ...


LineT = TypeVar("LineT", bound=Line)


def with_par(lines: Iterable[LineT], par: Par | None) -> list[LineT | ParLine]:
    """All in order. Par follows its equals, and stands at an end of a page that it is not on."""
    everything: list[LineT | ParLine] = [*lines, ParLine(par)] if par else [*lines]
    return sorted(everything, key=lambda line: line.mark, reverse=True)
