"""What an onlooker knows of the tricks, in either kind of hand."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from games.rules.cards import Card, Suit
from games.rules.tricks import Trick, winning_position

if TYPE_CHECKING:
    from games.rules.variant import Variant


class TrickPlay(ABC):
    __slots__ = ()

    variant: "Variant"
    leader: int
    turn: int
    moves: tuple[str, ...]
    trick: tuple[Card, ...]
    tricks: tuple[Trick, ...]
    points: tuple[int, ...]

    @property
    @abstractmethod
    def trump(self) -> Suit | None:
        """None until an auction has settled it."""

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @property
    @abstractmethod
    def result(self) -> tuple[int, ...]:
        """What a match keeps of a hand that is over, by side."""

    @property
    @abstractmethod
    def winners(self) -> tuple[int, ...]:
        """The sides that won a hand that is over. There are none if it counts for nobody."""

    @abstractmethod
    def is_decided_by(self, points: Sequence[int]) -> bool:
        """Whether a hand that is over could no longer turn, once the sides had these points."""

    @property
    def stake(self) -> int:
        """What the result is multiplied by. Only chiamata's house rules raise it."""
        return 1

    @property
    def doubles_next(self) -> bool:
        """Whether the next hand counts double."""
        return False

    @property
    def dealer(self) -> int:
        return self.variant.seat_after(self.leader, -1)

    @property
    def tricks_left(self) -> int:
        """The open one included."""
        return self.variant.tricks_in_hand - len(self.tricks)

    @property
    def trick_leader(self) -> int:
        return self.variant.seat_after(self.turn, -len(self.trick))

    @property
    def played(self) -> tuple[Card, ...]:
        return tuple(move for move in self.moves if isinstance(move, Card))

    def has_played(self, seat: int) -> bool:
        """To the open trick."""
        return (seat - self.trick_leader) % self.variant.players < len(self.trick)

    def held_count(self, seat: int) -> int:
        return min(self.variant.cards_held, self.tricks_left) - self.has_played(seat)

    def _with_card(
        self, card: Card, trump: Suit
    ) -> tuple[int, tuple[Card, ...], tuple[Trick, ...], tuple[int, ...]]:
        """The turn, the open trick, the tricks and the points, once this card is played."""
        variant, trick = self.variant, (*self.trick, card)
        turn = variant.seat_after(self.turn)
        if len(trick) < variant.players:
            return turn, trick, self.tricks, self.points
        winner = variant.seat_after(turn, winning_position(trick, trump))
        finished, points = Trick(turn, trick, winner), list(self.points)
        points[variant.side_of(winner)] += finished.points
        return winner, (), (*self.tricks, finished), tuple(points)
