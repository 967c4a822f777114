"""Two attempts at one challenge and its par, hand by hand."""

from dataclasses import dataclass
from itertools import zip_longest

from leaderboard.models import Attempt, Par


@dataclass(frozen=True)
class HandCompared:
    theirs: int | None  # None where that player did not play the hand out.
    mine: int | None
    par: int | None

    @property
    def lead(self) -> int | None:
        return None if self.mine is None or self.theirs is None else self.mine - self.theirs


def compare(theirs: Attempt, mine: Attempt | None, par: Par | None) -> list[HandCompared]:
    hands = zip_longest(theirs.points, mine.points if mine else [], par.points if par else [])
    return [HandCompared(*points) for points in hands]
