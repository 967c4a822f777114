"""The part of a hand that everybody at the table can see."""

from dataclasses import dataclass
from typing import Self

from games.rules.cards import PACK, SWAP, Card, Move, Suit
from games.rules.errors import IllegalMoveError, MalformedError, quoted
from games.rules.swap import Swap, card_to_give
from games.rules.tricks import Trick, winning_position
from games.rules.variant import CARDS_HELD, Variant, side_of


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
    points: tuple[int, int] = (0, 0)  # By side.

    @classmethod
    def opening(cls, variant: Variant, leader: int, turned: Card) -> Self:
        if leader not in range(variant.players):
            raise MalformedError(f"there is no seat {quoted(leader)} to lead")
        return cls(variant, leader, turned, bottom=turned, turn=leader)

    @property
    def trump(self) -> Suit:
        return self.turned.suit

    @property
    def dealer(self) -> int:
        return self.variant.seat_after(self.leader, -1)

    @property
    def stock_size(self) -> int:
        """Cards still to be drawn, the face-up one included."""
        return max(0, len(PACK) - self.variant.players * (CARDS_HELD + len(self.tricks)))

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
        return len(self.tricks) * self.variant.players == len(PACK)

    @property
    def bottom_taker(self) -> int | None:
        """Who drew the face-up card: the seat before the winner of the last trick with a draw."""
        if self.stock_size:
            return None
        last_draw = self.tricks[len(PACK) // self.variant.players - CARDS_HELD - 1]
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
        if self.variant.trick_before_swap and not self.has_trick(side_of(self.turn)):
            return None
        return card_to_give(self.bottom)

    def has_trick(self, side: int) -> bool:
        return any(side_of(trick.winner) == side for trick in self.tricks)

    def held_count(self, seat: int) -> int:
        tricks_left = len(PACK) // self.variant.players - len(self.tricks)
        has_played = (seat - self.trick_leader) % self.variant.players < len(self.trick)
        return min(CARDS_HELD, tricks_left) - has_played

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
        trick, tricks, points = (*self.trick, card), self.tricks, self.points
        turn = self.variant.seat_after(self.turn)
        if len(trick) == self.variant.players:
            winner = self.variant.seat_after(turn, winning_position(trick, self.trump))
            finished = Trick(turn, trick, winner)
            if side_of(winner) == 0:
                points = (points[0] + finished.points, points[1])
            else:
                points = (points[0], points[1] + finished.points)
            trick, tricks, turn = (), (*tricks, finished), winner
        return Public(
            self.variant,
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
