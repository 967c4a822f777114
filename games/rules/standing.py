"""Who wins a hand, and who wins the match."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from games.rules.cards import PACK_POINTS

if TYPE_CHECKING:
    from games.rules.variant import Variant

HALF_THE_POINTS: Final = PACK_POINTS // 2


def lead_of(points: Sequence[int], side: int) -> int:
    """By how many points a side is ahead of the best of the others; negative if it is behind."""
    return points[side] - max(total for other, total in enumerate(points) if other != side)


def hand_winner(points: Sequence[int]) -> int | None:
    """The side that nobody can catch with the points still in play. A tie counts for nobody.

    Of two sides, that is one with more than 60.
    """
    ahead = points.index(max(points))
    return ahead if lead_of(points, ahead) > PACK_POINTS - sum(points) else None


@dataclass(frozen=True, slots=True)
class Standing:
    """A match so far."""

    variant: "Variant"
    points: Sequence[Sequence[int]] = ()  # Of each hand played out, by side.
    resigned: int | None = None  # The side that ended it by conceding.
    withdrawn: Sequence[int] = ()  # Sides that conceded before that, while the others played on.

    @property
    def conceded(self) -> tuple[int, ...]:
        """The sides that gave up, in the order in which they did."""
        return (*self.withdrawn, *(() if self.resigned is None else (self.resigned,)))

    @property
    def contenders(self) -> list[int]:
        return [side for side in self.variant.sides if side not in self.conceded]

    @property
    def hands_won(self) -> tuple[int, ...]:
        """By side. When all others have conceded, the last is given the hands it needed."""
        winners = [hand_winner(points) for points in self.points]
        won = [winners.count(side) for side in self.variant.sides]
        if self.conceded and len(self.contenders) == 1:
            won[self.contenders[0]] = self.variant.length
        return tuple(won)

    @property
    def hands_played(self) -> int:
        """Those that count, as a tie does not."""
        return sum(hand_winner(points) is not None for points in self.points)

    @property
    def totals(self) -> tuple[int, ...]:
        """What the sides are ranked by."""
        return self.hands_won

    @property
    def winners(self) -> tuple[int, ...]:
        """Nobody until the match is decided. If all hands are played, a level match goes on."""
        won, length = self.hands_won, self.variant.length
        if not self.variant.plays_all:
            return tuple(side for side in self.contenders if won[side] >= length)
        if self.hands_played < length and len(self.contenders) > 1:
            return ()
        leaders = tuple(side for side, place in enumerate(self.places) if place == 1)
        return leaders if len(leaders) == 1 else ()

    @property
    def winner(self) -> int | None:
        return next(iter(self.winners), None)

    @property
    def places(self) -> tuple[int, ...]:
        """By side, from 1. Equal totals share a place, and the first to concede is last."""
        totals, conceded = self.totals, self.conceded
        merits = [
            (False, conceded.index(side)) if side in conceded else (True, totals[side])
            for side in self.variant.sides
        ]
        return tuple(1 + sum(other > merit for other in merits) for merit in merits)
