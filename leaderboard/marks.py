"""How two results compare: by score, and then by card points a hand."""

from collections.abc import Iterable
from typing import NamedTuple, Self

MILLIONTHS = 10**6


class Mark(NamedTuple):
    score: int
    per_hand: int  # In millionths of a point.

    @classmethod
    def of(cls, score: int, points: int, hands: int) -> Self:
        return cls(score, points * MILLIONTHS // max(hands, 1))

    @property
    def points_per_hand(self) -> float:
        return self.per_hand / MILLIONTHS


def ranks(marks: Iterable[Mark], position: int = 0, first_rank: int = 1) -> list[int]:
    """Of marks that are in order and start at `position`. Equal ones share: 1, 2, 2, 4.

    >>> ranks([Mark(60, 5), Mark(0, 9), Mark(0, 9), Mark(0, 8)])
    [1, 2, 2, 4]
    """
    rank_of: dict[Mark, int] = {}
    return [
        rank_of.setdefault(mark, place if rank_of else first_rank)
        for place, mark in enumerate(marks, start=position + 1)
    ]
