"""Who wins a match of chiamata."""

from dataclasses import dataclass

from games.rules.standing import Standing


@dataclass(frozen=True, slots=True)
class ScoreSheet(Standing):
    """Its `points` are the game points of each deal, by seat: all zero if nobody bid."""

    @property
    def hands_played(self) -> int:
        return sum(any(scores) for scores in self.points)

    @property
    def hands_won(self) -> tuple[int, ...]:
        return tuple(sum(scores[seat] > 0 for scores in self.points) for seat in self.variant.seats)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(scores[seat] for scores in self.points) for seat in self.variant.seats)

    @property
    def winners(self) -> tuple[int, ...]:
        """A tie is shared."""
        if self.hands_played < self.variant.length and len(self.contenders) > 1:
            return ()
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)
