"""All play all, by the circle method. With an odd number, each rests once.

After a late entry or a change by hand, the circle no longer fits. So a round is a matching of the
meetings still owed, which is the circle's own round whenever that can be played.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import Final

from tournaments.competition import Competition, Fixture, Stage
from tournaments.draws.matching import most_pairs, opening_pairs

_REST: Final = 0  # Stands in the circle of an odd number.


def rounds_for(entries: int, *, home_and_away: bool) -> int:
    return (entries - 1 + entries % 2) * (1 + home_and_away)


def rounds_left(competition: Competition, members: Sequence[int]) -> int:
    """At the least, which is exact while the circle fits."""
    owed = _owed(competition, members)
    busiest = max(_matches_left(owed).values(), default=0)
    return max(busiest, -(-owed.total() // max(len(members) // 2, 1)))


def first_round(
    competition: Competition, members: Sequence[int], chance: Random, group: int | None = None
) -> list[Fixture]:
    pairs = opening_pairs(competition, members, len(members) % 2, chance)
    return [Fixture(pair, group=group) for pair in pairs]


def later_round(
    competition: Competition, members: Sequence[int], group: int | None = None
) -> list[Fixture]:
    """A withdrawn entry stays in it, so that everybody who is yet to meet it gets the win."""
    owed = _owed(competition, members)
    if not owed:
        return []
    left, due = _matches_left(owed), _circle_round(competition, members)
    costs = {(a, b): [-left[a] - left[b], frozenset((a, b)) not in due] for a, b in owed}
    earlier = {fixture.entries for fixture in competition.fixtures.values()}
    pairs = [pair[::-1] if pair in earlier else pair for pair in most_pairs(costs)]
    busy = competition.withdrawn.union(*pairs)
    resting = [(entry,) for entry in members if entry not in busy]
    return [Fixture(entries, group=group) for entries in (*pairs, *resting)]


def _owed(competition: Competition, members: Sequence[int]) -> Counter[tuple[int, int]]:
    fixtures = competition.fixtures_of(Stage.LEAGUE, Stage.GROUPS)
    met = Counter((min(each.entries), max(each.entries)) for each in fixtures)
    meetings = 1 + competition.plan.home_and_away
    return Counter(dict.fromkeys(combinations(sorted(members), 2), meetings)) - met


def _matches_left(owed: Counter[tuple[int, int]]) -> Counter[int]:
    return Counter(entry for pair in owed.elements() for entry in pair)


def _circle_round(competition: Competition, members: Sequence[int]) -> set[frozenset[int]]:
    """The first round sits face to face. One entry stays put, and the rest move round it."""
    opening = (each.entries for each in competition.rounds[0].fixtures)
    pairs = [(*pair, _REST)[:2] for pair in opening if pair[0] in members]
    fixed, *ring = [one for one, _ in pairs] + [other for _, other in reversed(pairs)]
    steps = len(competition.rounds) % len(ring)
    circle = [fixed, *ring[steps:], *ring[:steps]]
    return {frozenset(pair) for pair in zip(circle, reversed(circle), strict=True)}
