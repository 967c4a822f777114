"""An order of merit is a list of tiers, best first. The entries of a tier are level."""

from collections.abc import Callable, Iterable
from itertools import groupby
from random import Random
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


def going_through(competition: Competition, tiers: Tiers, room: int, chance: Random) -> list[int]:
    """The best who have not withdrawn, in order, which chance completes. Raises `TieError`."""
    through: list[int] = []
    for tier in tiers:
        left = room - len(through)
        if left == 0:
            break
        level = [each for each in tier if each not in competition.withdrawn]
        if len(level) > left:
            chosen = [each for each in level if each in competition.chosen]
            if len(chosen) != left:
                raise TieError(level, left)
            level = chosen
        through += chance.sample(level, len(level))
    return through
