"""Who takes a trick."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.rules.cards import Card, Suit


def beats(card: Card, best: Card, trump: Suit | None) -> bool:
    """A card beats the best so far by being higher in its suit, or by trumping it."""
    if card.suit == best.suit:
        return card.strength > best.strength
    return card.suit == trump


def winning_position(cards: Sequence[Card], trump: Suit | None) -> int:
    """Which of these cards, in the order played, is taking the trick."""
    best = 0
    for position in range(1, len(cards)):
        if beats(cards[position], cards[best], trump):
            best = position
    return best


@dataclass(frozen=True, slots=True)
class Trick:
    """A finished trick, its cards in the order played."""

    leader: int
    cards: tuple[Card, ...]
    winner: int

    @property
    def points(self) -> int:
        return sum(card.points for card in self.cards)
