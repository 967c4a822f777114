"""Who wins a hand, and who wins the match."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from games.rules.cards import PACK_POINTS
from games.rules.variant import Variant

HALF_THE_POINTS: Final = PACK_POINTS // 2


def hand_winner(points: Sequence[int]) -> int | None:
    """The side with more than 60 points; 60-60 counts for nobody."""
    return next((side for side in (0, 1) if points[side] > HALF_THE_POINTS), None)


@dataclass(frozen=True, slots=True)
class Standing:
    """A match so far."""

    variant: Variant
    points: Sequence[Sequence[int]] = ()  # Of each hand played out, by side.
    resigned: int | None = None  # The side that conceded.

    @property
    def hands_won(self) -> tuple[int, int]:
        """By side. Resigning gives the other side all the hands it needed."""
        winners = [hand_winner(points) for points in self.points]
        won = [winners.count(0), winners.count(1)]
        if self.resigned is not None:
            won[1 - self.resigned] = self.variant.hands_to_win
        return won[0], won[1]

    @property
    def winner(self) -> int | None:
        won = self.hands_won
        return next((side for side in (0, 1) if won[side] >= self.variant.hands_to_win), None)
