"""Which game is being played, by how many, under which house rules."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final

from games.rules.errors import MalformedError, quoted

CARDS_HELD: Final = 3
TABLE_SIZES: Final = (2, 4)
MATCH_LENGTHS: Final = (1, 2, 3)  # In hands to win.
USUAL_LENGTH: Final = 2


class Game(StrEnum):
    BRISCA = "brisca"
    BRISCOLA = "briscola"


@dataclass(frozen=True, slots=True)
class Variant:
    game: Game
    players: int = 2
    hands_to_win: int = USUAL_LENGTH
    trick_before_swap: bool = False

    def __post_init__(self) -> None:
        if self.players not in TABLE_SIZES:
            raise MalformedError(f"players must be 2 or 4, not {quoted(self.players)}")
        if self.hands_to_win not in MATCH_LENGTHS:
            raise MalformedError(f"hands_to_win must be 1, 2 or 3, not {quoted(self.hands_to_win)}")

    @property
    def has_swap(self) -> bool:
        return self.game == Game.BRISCA

    @property
    def is_scored(self) -> bool:
        """Whether the Briscola score applies to a match."""
        return self.game == Game.BRISCOLA and self.players == 2 and self.hands_to_win == 2

    def seat_after(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % self.players

    def partner_of(self, seat: int) -> int | None:
        return self.seat_after(seat, 2) if self.players == 4 else None


def side_of(seat: int) -> int:
    """Partners sit opposite, so even seats are side 0 and odd seats side 1."""
    return seat % 2
