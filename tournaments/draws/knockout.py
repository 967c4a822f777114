"""A bracket, with byes in its first round only."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from tournaments.competition import Competition, Fixture, Stage
from tournaments.draws.matching import opening_pairs

T = TypeVar("T")


def rounds_for(entries: int) -> int:
    """
    >>> [rounds_for(entries) for entries in (2, 3, 4, 5, 11)]
    [1, 2, 2, 3, 4]
    """
    return max(entries - 1, 1).bit_length()


def rounds_left(competition: Competition) -> int:
    """Once its first round is drawn."""
    rounds = competition.rounds_of(Stage.KNOCKOUT)
    return rounds_for(2 * len(rounds[0].fixtures)) - len(rounds)


def seeded(best_first: Sequence[T]) -> list[T]:
    """Down a bracket, so that the better two are, the later they meet.

    >>> seeded([1, 2, 3, 4, 5, 6, 7, 8])
    [1, 8, 4, 5, 2, 7, 3, 6]
    """
    seeds = [0]
    while len(seeds) < len(best_first):
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
    return [best_first[seed] for seed in seeds]


def first_round(competition: Competition, chance: Random) -> list[Fixture]:
    entries = competition.active
    byes = 2 ** rounds_for(len(entries)) - len(entries)
    byes_first = opening_pairs(competition, entries, byes, chance)[::-1]  # So they are spread out.
    return [Fixture(pair, slot=slot) for slot, pair in enumerate(seeded(byes_first))]


def later_round(competition: Competition) -> list[Fixture]:
    """Where both entries of a fixture forfeited, the next has a gap."""
    last = competition.rounds[-1].fixtures
    winners = defaultdict(list)
    for fixture in last:
        if fixture.winner is not None:
            winners[fixture.slot // 2].append(fixture.winner)
    fixtures = [Fixture(tuple(entries), slot=slot) for slot, entries in winners.items()]
    losers = tuple(e for each in last if each.winner for e in each.opponents_of(each.winner))
    if competition.plan.third_place and rounds_left(competition) == 1 and len(losers) == 2:
        fixtures.append(Fixture(losers, slot=1, is_for_third=True))
    return fixtures
