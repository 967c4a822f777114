"""What one seat may know. Bots, hints and pages are given this and nothing more."""

from dataclasses import dataclass
from itertools import islice

from games.rules.calls import Ask
from games.rules.cards import SWAP, Card, Move
from games.rules.errors import MalformedError
from games.rules.public import Public
from games.rules.signs import Sign, sign_for, signs_of
from games.rules.standing import hand_winner


@dataclass(frozen=True, slots=True)
class View:
    public: Public
    seat: int
    hand: tuple[Card, ...]
    partner: tuple[Card, ...] | None = None  # Shown in pairs once the stock is gone.
    signs: tuple[Sign, ...] | None = None  # The partner's, while `Public.has_signs`.

    @property
    def side(self) -> int:
        return self.public.variant.side_of(self.seat)

    @property
    def legal(self) -> tuple[Move, ...]:
        """Any card held, and the swap when it is allowed; nothing out of turn."""
        if self.public.turn != self.seat:
            return ()
        return (*self.hand, SWAP) if self.public.swap_card in self.hand else self.hand

    def is_with(self, seat: int) -> bool:
        return self.public.variant.same_side(seat, self.seat)

    def is_won_with(self, more: int) -> bool:
        """Whether so many more points would put this seat's side beyond reach."""
        points = list(self.public.points)
        points[self.side] += more
        return hand_winner(points) == self.side

    @property
    def call(self) -> Ask | None:
        """What the partner has asked of this seat in the open trick."""
        return self.public.asked_of(self.seat)

    @property
    def may_call(self) -> bool:
        """Whether this seat may call as it plays its card."""
        return self.public.turn == self.seat and self.public.may_call(self.seat)

    @property
    def unseen(self) -> tuple[Card, ...]:
        """Cards not on show to this seat. `Public.known_holders` places some of them."""
        seen = {*self.hand, *(self.partner or ()), *self.public.moves, self.public.face_up}
        return tuple(card for card in self.public.variant.pack if card not in seen)

    @property
    def unplaced(self) -> tuple[Card, ...]:
        """The unseen cards, less the trumps that the partner has signed by name."""
        named = set(self.signs or ()) - {Sign.SMALL, Sign.HEAVY}
        return tuple(card for card in self.unseen if sign_for(card, self.public.trump) not in named)

    @property
    def partner_may_hold(self) -> tuple[Card, ...]:
        if self.signs is None:
            return self.unseen if self.partner is None else self.partner
        fitting = (None, *self.signs)
        return tuple(card for card in self.unseen if sign_for(card, self.public.trump) in fitting)

    def signed_hand(self) -> tuple[Card, ...]:
        """One of the hands that the partner could hold, going by its signs."""
        public, signs, known = self.public, self.signs or (), self.public.known_holders
        partner = public.variant.partner_of(self.seat) or 0
        cards = [card for card, holder in known.items() if holder == partner]
        free = [card for card in self.partner_may_hold if card not in known]
        for sign in signs:
            if sign not in signs_of(cards, public.trump):
                cards += [card for card in free if sign_for(card, public.trump) == sign][:1]
        others = (card for card in free if card not in cards)
        cards += islice(others, max(0, public.held_count(partner) - len(cards)))
        if len(cards) != public.held_count(partner) or signs_of(cards, public.trump) != signs:
            raise MalformedError("no hand that the partner could hold makes these signs")
        return tuple(cards)
