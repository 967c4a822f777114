"""Handing out a deck."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from games.rules.cards import Card
from games.rules.errors import MalformedError

if TYPE_CHECKING:
    from games.rules.variant import Variant

Held = tuple[tuple[Card, ...], ...]  # By seat.


def hand_out(variant: "Variant", deck: Sequence[Card], leader: int) -> tuple[Held, Sequence[Card]]:
    """Each seat gets all its cards at once, from the leader on. The rest are left over."""
    _check_deck(deck, variant.pack)
    each = variant.cards_held
    starts = [each * variant.seat_after(seat, -leader) for seat in variant.seats]
    held = tuple(tuple(deck[start : start + each]) for start in starts)
    return held, deck[each * variant.players :]


def _check_deck(deck: Sequence[Card], pack: Sequence[Card]) -> None:
    if len(deck) != len(pack):
        raise MalformedError(f"the deck has {len(deck)} cards, not {len(pack)}")
    if missing := set(pack).difference(deck):
        lacking = ", ".join(sorted(missing))
        if left_out := set(deck).difference(pack):
            raise MalformedError(f"the deck has {min(left_out)} in place of {lacking}")
        raise MalformedError(f"the deck repeats a card and lacks {lacking}")
