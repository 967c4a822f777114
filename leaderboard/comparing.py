"""Two attempts at one challenge, hand by hand."""

from dataclasses import dataclass
from itertools import zip_longest

from leaderboard.models import Attempt, Day


@dataclass(frozen=True)
class HandCompared:
    theirs: int | None  # None where that player did not play the hand out.
    mine: int | None

    @property
    def lead(self) -> int | None:
        return None if self.mine is None or self.theirs is None else self.mine - self.theirs

    @property
    def signed_lead(self) -> str:
        return f"{self.lead:+d}".replace("-", "−") if self.lead else "0"


def may_see_points(day: Day, mine: Attempt | None) -> bool:
    """Other people's card points say how each deal lies, so they wait until it cannot matter."""
    return day.is_closed or (mine is not None and mine.is_finished)


def compare(theirs: Attempt, mine: Attempt | None) -> list[HandCompared]:
    pairs = zip_longest(theirs.points, mine.points if mine else [])
    return [HandCompared(*pair) for pair in pairs]
