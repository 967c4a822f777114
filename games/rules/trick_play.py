"""What an onlooker knows of the tricks, in either kind of hand."""

from games.rules.cards import Card, Suit
from games.rules.tricks import Trick, winning_position
from games.rules.variant import Variant


class TrickPlay:
    __slots__ = ()

    variant: Variant
    leader: int
    turn: int
    moves: tuple[str, ...]
    trick: tuple[Card, ...]
    tricks: tuple[Trick, ...]
    points: tuple[int, ...]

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
