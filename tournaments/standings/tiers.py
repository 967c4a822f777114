"""An order of merit is a list of tiers, best first. The entries of a tier are level."""

from collections.abc import Callable, Collection, Iterable
from itertools import groupby
from typing import Any

from tournaments.competition import Competition
from tournaments.errors import TieError

Tiers = list[list[int]]


def split(entries: Iterable[int], merit: Callable[[int], Any]) -> Tiers:
    """
    >>> split([1, 2, 3, 4], lambda entry: entry // 2)
    [[4], [2, 3], [1]]
    """
    return [list(tier) for _, tier in groupby(sorted(entries, key=merit, reverse=True), merit)]


def split_further(tiers: Tiers, merit: Callable[[int], Any]) -> Tiers:
    return [part for tier in tiers for part in split(tier, merit)]


def places(tiers: Tiers) -> dict[int, int]:
    """
    >>> places([[4], [2, 3], [1]])
    {4: 1, 2: 2, 3: 2, 1: 4}
    """
    placed: dict[int, int] = {}
    for tier in tiers:
        placed |= dict.fromkeys(tier, len(placed) + 1)
    return placed


def going_through(competition: Competition, tiers: Tiers, room: int) -> list[int]:
    """The best who have not withdrawn. Raises `TieError`."""
    through: list[int] = []
    for tier in tiers:
        level, left = (
            [each for each in tier if each not in competition.withdrawn],
            room - len(through),
        )
        if left == 0:
            break
        if len(level) > left:
            chosen = [each for each in level if each in competition.chosen]
            if len(chosen) != left:
                raise TieError(level, left)
            level = chosen
        through += level
    return through


def is_overtaken(competition: Competition, tiers: Tiers, through: Collection[int]) -> bool:
    """Whether an entry that was left out now stands above one that went through."""
    placed = places(tiers)
    last = max((place for entry, place in placed.items() if entry in through), default=0)
    left_out = (
        each for each in placed if each not in through and each not in competition.withdrawn
    )
    return any(placed[each] < last for each in left_out)
