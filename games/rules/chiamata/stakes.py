"""The two house rules that raise what a hand is played for."""

from collections.abc import Iterable
from typing import Final

from games.rules.cards import Card

DOUBLE_FROM: Final = 71
TREBLE_FROM: Final = 81
MOST_POINTS_THROWN_IN: Final = 4


def stake_at(target: int) -> int:
    """Under `doubling`."""
    return 1 + (target >= DOUBLE_FROM) + (target >= TREBLE_FROM)


def is_poor_enough(cards: Iterable[Card]) -> bool:
    """To throw the deal in, under `throwing_in`."""
    return sum(card.points for card in cards) <= MOST_POINTS_THROWN_IN
