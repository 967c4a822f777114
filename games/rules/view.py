"""What one seat may know. Bots, hints and pages are given this and nothing more."""

from dataclasses import dataclass

from games.rules.cards import SWAP, Card, Move
from games.rules.public import Public


@dataclass(frozen=True, slots=True)
class View:
    public: Public
    seat: int
    hand: tuple[Card, ...]
    partner: tuple[Card, ...] | None = None  # Shown in pairs once the stock is gone.

    @property
    def side(self) -> int:
        return self.public.variant.side_of(self.seat)

    @property
    def legal(self) -> tuple[Move, ...]:
        """Any card held, and the swap when it is allowed; nothing out of turn."""
        if self.public.turn != self.seat:
            return ()
        return (*self.hand, SWAP) if self.public.swap_card in self.hand else self.hand

    @property
    def unseen(self) -> tuple[Card, ...]:
        """Cards not on show to this seat. `Public.known_holders` places some of them."""
        seen = {*self.hand, *(self.partner or ()), *self.public.moves, self.public.face_up}
        return tuple(card for card in self.public.variant.pack if card not in seen)
