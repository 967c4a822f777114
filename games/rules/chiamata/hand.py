"""One deal of chiamata, hidden cards and all."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import TYPE_CHECKING, Self

from games.rules.calls import Call
from games.rules.cards import AnyMove, Card
from games.rules.chiamata.auction import THROW_IN
from games.rules.chiamata.public import ChiamataPublic
from games.rules.chiamata.stakes import is_poor_enough
from games.rules.chiamata.view import ChiamataView
from games.rules.dealing import Held, hand_out
from games.rules.errors import IllegalMoveError

if TYPE_CHECKING:
    from games.rules.variant import Variant


@dataclass(frozen=True, slots=True)
class ChiamataHand:
    public: ChiamataPublic
    held: Held

    @classmethod
    def deal(cls, variant: "Variant", deck: Sequence[Card], leader: int = 0) -> Self:
        return cls(ChiamataPublic.opening(variant, leader), hand_out(variant, deck, leader)[0])

    def doubled(self) -> "ChiamataHand":
        return replace(self, public=replace(self.public, is_doubled=True))

    def view(self, seat: int) -> ChiamataView:
        return ChiamataView(self.public, seat, self.held[seat])

    def onlookers_view(self, seat: int) -> ChiamataView:
        return ChiamataView(self.public, seat, ())

    def play(self, move: AnyMove) -> "ChiamataHand":
        """The hand after the seat to play makes this move."""
        seat, public, held = self.public.turn, self.public.after(move), list(self.held)
        if isinstance(move, Card):
            if move not in held[seat]:
                raise IllegalMoveError(f"seat {seat} does not hold {move}")
            held[seat] = tuple(card for card in held[seat] if card is not move)
        elif move == THROW_IN and not is_poor_enough(held[seat]):
            raise IllegalMoveError(f"seat {seat} holds too many points to throw the deal in")
        return ChiamataHand(public, tuple(held))

    def follow(self, moves: Iterable[AnyMove], calls: Sequence[Call] = ()) -> list["ChiamataHand"]:
        """This position, then the one after each of the moves."""
        if calls:
            raise IllegalMoveError("chiamata has no calls to a partner")
        return list(accumulate(moves, ChiamataHand.play, initial=self))
