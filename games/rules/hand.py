"""One deal, hidden cards and all."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

from games.rules.calls import Ask, Call
from games.rules.cards import SWAP, AnyMove, Card
from games.rules.dealing import hand_out
from games.rules.errors import IllegalMoveError
from games.rules.public import Public
from games.rules.signs import signs_of
from games.rules.view import View

if TYPE_CHECKING:
    from games.rules.variant import Variant


@dataclass(frozen=True, slots=True)
class Hand:
    public: Public
    held: tuple[tuple[Card, ...], ...]  # By seat.
    stock: tuple[Card, ...]  # In drawing order, so the face-up card is last.

    @classmethod
    def deal(cls, variant: "Variant", deck: Sequence[Card], leader: int = 0) -> Self:
        """Each seat gets its cards from the leader on; the next is turned up under the stock."""
        held, rest = hand_out(variant, deck, leader)
        # With no card left over, `opening` says why.
        public = Public.opening(variant, leader, turned=(rest or deck)[0])
        return cls(public, held, stock=(*rest[1:], rest[0]))

    def view(self, seat: int) -> View:
        public, partner = self.public, self.public.variant.partner_of(seat)
        if partner is None:
            return View(public, seat, self.held[seat])
        shown = None if self.stock else self.held[partner]
        signs = signs_of(self.held[partner], public.trump) if public.has_signs else None
        return View(public, seat, self.held[seat], shown, signs)

    def onlookers_view(self, seat: int) -> View:
        """The table from behind this seat, with none of its cards."""
        return View(self.public, seat, ())

    def play(self, move: AnyMove) -> "Hand":
        """The hand after the seat to play makes this move."""
        if self.public.is_over:
            raise IllegalMoveError("the hand is already over")
        if isinstance(move, Card):
            return self._play_card(move)
        if move != SWAP:
            raise IllegalMoveError("only chiamata has an auction")
        return self._swap()

    def call(self, seat: int, ask: Ask) -> "Hand":
        """The hand after this seat has called to its partner."""
        return replace(self, public=self.public.hear(seat, ask))

    def follow(self, moves: Iterable[AnyMove], calls: Sequence[Call] = ()) -> list["Hand"]:
        """This position, then the one after each of the moves and the calls that came with it."""
        positions = [self]
        for move in moves:
            hand = positions[-1].play(move)
            positions.append(replace(hand, public=hand.public.hear_any(calls)) if calls else hand)
        return positions

    def _play_card(self, card: Card) -> "Hand":
        seat = self.public.turn
        cards = list(self.held[seat])
        if card not in cards:
            raise IllegalMoveError(f"seat {seat} does not hold {card}")
        cards.remove(card)
        public, held, stock = self.public.after(card), list(self.held), self.stock
        held[seat] = tuple(cards)
        if stock and not public.trick:
            # The winner draws first and the others follow in turn.
            for steps, drawn in enumerate(stock[: len(held)]):
                held[public.variant.seat_after(public.turn, steps)] += (drawn,)
            stock = stock[len(held) :]
        return Hand(public, tuple(held), stock)

    def _swap(self) -> "Hand":
        public, held = self.public.after(SWAP), list(self.held)
        swap = public.swaps[-1]
        if swap.gave not in held[swap.seat]:
            raise IllegalMoveError(f"seat {swap.seat} cannot swap without {swap.gave}")
        held[swap.seat] = tuple(swap.took if c is swap.gave else c for c in held[swap.seat])
        return Hand(public, tuple(held), (*self.stock[:-1], swap.gave))
