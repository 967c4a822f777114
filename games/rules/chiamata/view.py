"""What one seat may know in chiamata."""

from dataclasses import dataclass

from games.rules.cards import PACK_POINTS, Bid, Card
from games.rules.chiamata.auction import PASS, THROW_IN
from games.rules.chiamata.public import ChiamataPublic
from games.rules.chiamata.stakes import is_poor_enough


@dataclass(frozen=True, slots=True)
class ChiamataView:
    public: ChiamataPublic
    seat: int
    hand: tuple[Card, ...]

    @property
    def legal(self) -> tuple[Card | Bid, ...]:
        """Nothing out of turn, and nothing for an onlooker, who holds no card."""
        if self.public.turn != self.seat or not self.hand:
            return ()
        if self.public.trump:
            return self.hand
        bids = self.public.auction.legal
        if self.public.variant.throwing_in and PASS in bids and is_poor_enough(self.hand):
            return (*bids, THROW_IN)
        return bids

    @property
    def unseen(self) -> tuple[Card, ...]:
        seen = {*self.hand, *self.public.moves}
        return tuple(card for card in self.public.variant.pack if card not in seen)

    @property
    def holder(self) -> int | None:
        """Who was dealt the called card, if this seat knows."""
        return self.seat if self.public.auction.called in self.hand else self.public.partner

    def is_with(self, seat: int) -> bool | None:
        """Whether that seat is on this one's side; None while it cannot tell."""
        callers = {self.public.auction.caller, self.holder}
        if self.holder is None and seat not in (self.seat, *callers):
            return None
        return (seat in callers) == (self.seat in callers)

    def is_won_with(self, more: int) -> bool:
        """Whether so many more points would make this seat sure that its side has won."""
        public, target = self.public, self.public.auction.target
        ours = sum(public.points[seat] for seat in public.variant.seats if self.is_with(seat))
        is_calling = self.seat in (public.auction.caller, self.holder)
        return ours + more >= (target if is_calling else PACK_POINTS - target + 1)
