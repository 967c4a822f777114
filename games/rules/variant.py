"""Which game is being played, by how many, under which house rules."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, Final

from games.rules.cards import PACK, Card
from games.rules.errors import MalformedError, quoted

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
    signs: bool = False

    # The same at both sizes of table.
    pack: ClassVar[tuple[Card, ...]] = PACK
    cards_held: ClassVar[int] = 3
    sides: ClassVar[range] = range(2)

    def __post_init__(self) -> None:
        if self.players not in TABLE_SIZES:
            raise MalformedError(f"players must be 2 or 4, not {quoted(self.players)}")
        if self.hands_to_win not in MATCH_LENGTHS:
            raise MalformedError(f"hands_to_win must be 1, 2 or 3, not {quoted(self.hands_to_win)}")
        if self.signs and not self.has_partners:
            raise MalformedError("signs need a partner")

    @property
    def has_swap(self) -> bool:
        return self.game == Game.BRISCA

    @property
    def is_scored(self) -> bool:
        """Whether the Briscola score applies to a match."""
        return self.game == Game.BRISCOLA and self.players == 2 and self.hands_to_win == 2

    @property
    def tricks_in_hand(self) -> int:
        return len(self.pack) // self.players

    @property
    def seats(self) -> range:
        return range(self.players)

    @property
    def has_partners(self) -> bool:
        return self.players > len(self.sides)

    def seat_after(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % self.players

    def side_of(self, seat: int) -> int:
        """The sides take turns round the table, so partners sit opposite."""
        return seat % len(self.sides)

    def seats_of(self, side: int) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if self.side_of(seat) == side)

    def other_side(self, side: int) -> int:
        (other,) = (each for each in self.sides if each != side)
        return other

    def same_side(self, seat: int, other: int) -> bool:
        return self.side_of(seat) == self.side_of(other)

    def are_partners(self, seat: int, other: int) -> bool:
        return seat != other and self.same_side(seat, other)

    def partner_of(self, seat: int) -> int | None:
        return self.seat_after(seat, len(self.sides)) if self.has_partners else None

    def partner_plays_later(self, position: int) -> bool:
        """Whether the seat that follows so many cards of a trick has a partner still to play."""
        return position + len(self.sides) < self.players


def side_of(seat: int) -> int:
    """A seat's side at a table of two or four, where there is no `Variant` to ask."""
    return seat % len(Variant.sides)
