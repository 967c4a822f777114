"""The part of a hand that everybody at the table can see."""

from dataclasses import dataclass
from typing import Self

from games.rules.cards import SWAP, Card, Move, Suit
from games.rules.errors import IllegalMoveError, MalformedError, quoted
from games.rules.swap import Swap, card_to_give
from games.rules.tricks import Trick, winning_position
from games.rules.variant import Variant


@dataclass(frozen=True, slots=True)
class Public:
    """It follows from the moves alone, so it holds no hidden card."""

    variant: Variant
    leader: int  # Of the first trick.
    turned: Card  # The card first turned up.
    bottom: Card  # The last card of the stock: `turned`, or what a swap left there.
    turn: int
    moves: tuple[Move, ...] = ()
    trick: tuple[Card, ...] = ()  # The open trick.
    tricks: tuple[Trick, ...] = ()
    swaps: tuple[Swap, ...] = ()
    points: tuple[int, ...] = (0,) * len(Variant.sides)  # By side.

    @classmethod
    def opening(cls, variant: Variant, leader: int, turned: Card) -> Self:
        if leader not in variant.seats:
            raise MalformedError(f"there is no seat {quoted(leader)} to lead")
        return cls(variant, leader, turned, bottom=turned, turn=leader)

    @property
    def trump(self) -> Suit:
        return self.turned.suit

    @property
    def dealer(self) -> int:
        return self.variant.seat_after(self.leader, -1)

    @property
    def tricks_left(self) -> int:
        """The open one included."""
        return self.variant.tricks_in_hand - len(self.tricks)

    @property
    def stock_size(self) -> int:
        """Cards still to be drawn, the face-up one included."""
        variant = self.variant
        return max(0, len(variant.pack) - variant.players * (variant.cards_held + len(self.tricks)))

    @property
    def face_up(self) -> Card | None:
        return self.bottom if self.stock_size else None

    @property
    def trick_leader(self) -> int:
        return self.variant.seat_after(self.turn, -len(self.trick))

    @property
    def played(self) -> tuple[Card, ...]:
        return tuple(move for move in self.moves if isinstance(move, Card))

    @property
    def is_over(self) -> bool:
        return len(self.tricks) * self.variant.players == len(self.variant.pack)

    @property
    def bottom_taker(self) -> int | None:
        """Who drew the face-up card: the seat before the winner of the last trick with a draw."""
        if self.stock_size:
            return None
        last_draw = self.tricks[self.variant.tricks_in_hand - self.variant.cards_held - 1]
        return self.variant.seat_after(last_draw.winner, -1)

    @property
    def known_holders(self) -> dict[Card, int]:
        """Cards that everybody saw go to a seat, from under the stock, and that are still there."""
        holders: dict[Card, int] = {}
        for swap in self.swaps:
            holders.pop(swap.gave, None)
            holders[swap.took] = swap.seat
        if (taker := self.bottom_taker) is not None:
            holders[self.bottom] = taker
        return {card: seat for card, seat in holders.items() if card not in self.moves}

    @property
    def swap_card(self) -> Card | None:
        """What the seat to play could give for the face-up card, if it held it."""
        if not self.variant.has_swap or not self.stock_size:
            return None
        if self.variant.trick_before_swap and not self.has_trick(self.variant.side_of(self.turn)):
            return None
        return card_to_give(self.bottom)

    def has_trick(self, side: int) -> bool:
        return any(self.variant.side_of(trick.winner) == side for trick in self.tricks)

    def held_count(self, seat: int) -> int:
        has_played = (seat - self.trick_leader) % self.variant.players < len(self.trick)
        return min(self.variant.cards_held, self.tricks_left) - has_played

    def after(self, move: Move) -> "Public":
        """Follow a move as an onlooker would. Only `Hand.play` knows if the card was held."""
        if isinstance(move, Card):
            return self._after_card(move)
        return self._after_swap()

    def _after_swap(self) -> "Public":
        given = self.swap_card
        if given is None:
            raise IllegalMoveError("no swap is allowed now")
        return Public(
            self.variant,
            self.leader,
            self.turned,
            bottom=given,
            turn=self.turn,
            moves=(*self.moves, SWAP),
            trick=self.trick,
            tricks=self.tricks,
            swaps=(*self.swaps, Swap(self.turn, given, self.bottom)),
            points=self.points,
        )

    def _after_card(self, card: Card) -> "Public":
        variant, trick, tricks, points = self.variant, (*self.trick, card), self.tricks, self.points
        turn = variant.seat_after(self.turn)
        if len(trick) == variant.players:
            winner = variant.seat_after(turn, winning_position(trick, self.trump))
            finished, totals = Trick(turn, trick, winner), list(points)
            totals[variant.side_of(winner)] += finished.points
            trick, tricks, points, turn = (), (*tricks, finished), tuple(totals), winner
        return Public(
            variant,
            self.leader,
            self.turned,
            self.bottom,
            turn,
            (*self.moves, card),
            trick,
            tricks,
            self.swaps,
            points,
        )
