"""The part of a hand that everybody at the table can see."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

from games.rules.calls import Ask, Call
from games.rules.cards import SWAP, Card, Move, Suit
from games.rules.errors import IllegalMoveError, MalformedError, quoted
from games.rules.standing import hand_winner
from games.rules.swap import Swap, card_to_give
from games.rules.trick_play import TrickPlay
from games.rules.tricks import Trick

if TYPE_CHECKING:
    from games.rules.variant import Variant


@dataclass(frozen=True, slots=True)
class Public(TrickPlay):
    """It follows from the moves and calls alone, so it holds no hidden card."""

    variant: "Variant"
    leader: int  # Of the first trick.
    turned: Card  # The card first turned up.
    bottom: Card  # The last card of the stock: `turned`, or what a swap left there.
    turn: int
    moves: tuple[Move, ...] = ()
    trick: tuple[Card, ...] = ()  # The open trick.
    tricks: tuple[Trick, ...] = ()
    swaps: tuple[Swap, ...] = ()
    points: tuple[int, ...] = (0, 0)  # By side.
    calls: tuple[Call, ...] = ()

    @classmethod
    def opening(cls, variant: "Variant", leader: int, turned: Card) -> Self:
        if variant.is_chiamata:
            raise MalformedError("chiamata has no face-up card: deal a ChiamataHand")
        if leader not in variant.seats:
            raise MalformedError(f"there is no seat {quoted(leader)} to lead")
        if turned not in variant.pack:
            raise MalformedError(f"{turned} is not in the pack of this table")
        points = (0,) * len(variant.sides)
        return cls(variant, leader, turned, bottom=turned, turn=leader, points=points)

    @property
    def trump(self) -> Suit:
        return self.turned.suit

    @property
    def stock_size(self) -> int:
        """Cards still to be drawn, the face-up one included."""
        variant = self.variant
        return max(0, len(variant.pack) - variant.players * (variant.cards_held + len(self.tricks)))

    @property
    def face_up(self) -> Card | None:
        return self.bottom if self.stock_size else None

    @property
    def is_over(self) -> bool:
        return len(self.tricks) * self.variant.players == len(self.variant.pack)

    @property
    def result(self) -> tuple[int, ...]:
        return self.points

    @property
    def winners(self) -> tuple[int, ...]:
        winner = hand_winner(self.points)
        return () if winner is None else (winner,)

    def is_decided_by(self, points: Sequence[int]) -> bool:
        return hand_winner(points) is not None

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

    @property
    def has_signs(self) -> bool:
        """Signs are made from the second trick until the stock is gone."""
        return self.variant.signs and bool(self.tricks) and bool(self.stock_size)

    @property
    def open_calls(self) -> list[Call]:
        """Those made since the last trick was taken."""
        gathered = len(self.tricks) * self.variant.players
        return [c for c in self.calls if c.after - self.moves[: c.after].count(SWAP) >= gathered]

    def asked_of(self, seat: int) -> Ask | None:
        """What this seat's partner has called in the open trick."""
        return next(
            (c.ask for c in self.open_calls if self.variant.are_partners(c.seat, seat)), None
        )

    def may_call(self, seat: int) -> bool:
        """Once a trick, after the first, and to a partner who has yet to play."""
        partner = self.variant.partner_of(seat)
        if partner is None or self.variant.no_talk or not self.tricks or self.is_over:
            return False
        return not self.has_played(partner) and self.asked_of(partner) is None

    def hear(self, seat: int, ask: Ask) -> "Public":
        """The same position, once this seat has called."""
        if seat not in self.variant.seats or not self.may_call(seat):
            raise IllegalMoveError(f"seat {quoted(seat)} may not call now")
        return replace(self, calls=(*self.calls, Call(len(self.moves), seat, ask)))

    def hear_any(self, calls: Iterable[Call]) -> "Public":
        """The same position, after those of a hand's calls that were made in it."""
        public = self
        for call in calls:
            if call.after == len(self.moves):
                public = public.hear(call.seat, call.ask)
        return public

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
            calls=self.calls,
        )

    def _after_card(self, card: Card) -> "Public":
        turn, trick, tricks, points = self._with_card(card, self.turned.suit)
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
            self.calls,
        )
