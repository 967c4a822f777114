"""The good cards that a seat was dealt, against what chance predicts."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise
from typing import Self

from games.rules import Card, Hand, Rank, Suit


class Kind(StrEnum):
    TRUMPS = "trumps"
    ACES = "aces"
    THREES = "threes"

    def includes(self, card: Card, trump: Suit) -> bool:
        if self is Kind.TRUMPS:
            return card.suit == trump
        return card.rank == (Rank.ACE if self is Kind.ACES else Rank.THREE)


@dataclass(frozen=True, slots=True)
class Count:
    """It adds up over hands, the variance too, since each is shuffled apart."""

    hands: int = 0
    dealt: int = 0
    expected: float = 0
    variance: float = 0

    def __add__(self, other: Self) -> "Count":
        return Count(
            self.hands + other.hands,
            self.dealt + other.dealt,
            self.expected + other.expected,
            self.variance + other.variance,
        )


def count_dealt(positions: Sequence[Hand], seat: int) -> dict[Kind, Count]:
    """The counts of one hand, given all its positions.

    The cards that chance alone gave are a random sample of the 39 that lay face down,
    so their number of any kind is hypergeometric.
    """
    public, cards = positions[0].public, given_by_chance(positions, seat)
    face_down = [card for card in public.variant.pack if card != public.turned]
    counts = {}
    for kind in Kind:
        share = sum(kind.includes(card, public.trump) for card in face_down) / len(face_down)
        left_over = (len(face_down) - len(cards)) / (len(face_down) - 1)
        counts[kind] = Count(
            hands=1,
            dealt=sum(kind.includes(card, public.trump) for card in cards),
            expected=len(cards) * share,
            variance=len(cards) * share * (1 - share) * left_over,
        )
    return counts


def given_by_chance(positions: Sequence[Hand], seat: int) -> list[Card]:
    """The seat's first three cards and its draws, but for the last.

    Play decides who gets the face-up card, by a swap or in the last round of draws.
    """
    cards = list(positions[0].held[seat])
    for before, after in pairwise(positions):
        if 0 < len(after.stock) < len(before.stock):
            cards += [card for card in after.held[seat] if card in before.stock]
    return cards
