"""Who wins a hand, and who wins the match."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from games.rules.cards import PACK_POINTS
from games.rules.variant import Variant

HALF_THE_POINTS: Final = PACK_POINTS // 2


def hand_winner(points: Sequence[int]) -> int | None:
    """The side with more than 60 points; 60-60 counts for nobody."""
    return next((side for side, total in enumerate(points) if total > HALF_THE_POINTS), None)


@dataclass(frozen=True, slots=True)
class Standing:
    """A match so far."""

    variant: Variant
    points: Sequence[Sequence[int]] = ()  # Of each hand played out, by side.
    resigned: int | None = None  # The side that conceded.

    @property
    def hands_won(self) -> tuple[int, ...]:
        """By side. Resigning gives the other side all the hands it needed."""
        winners = [hand_winner(points) for points in self.points]
        won = [winners.count(side) for side in self.variant.sides]
        if self.resigned is not None:
            won[self.variant.other_side(self.resigned)] = self.variant.hands_to_win
        return tuple(won)

    @property
    def winner(self) -> int | None:
        won, needed = self.hands_won, self.variant.hands_to_win
        return next((side for side in self.variant.sides if won[side] >= needed), None)
