"""All play all, by the circle method. With an odd number, each rests once.

After a late entry or a change by hand, the circle may no longer fit. Then a round is a matching of
the meetings still owed, which begins with the entries that owe most.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random
from typing import Final

from tournaments.competition import Competition, Fixture
from tournaments.draws.matching import most_pairs, opening_pairs

_REST: Final = 0  # Stands in the circle of an odd number.


def rounds_for(entries: int, *, home_and_away: bool) -> int:
    return (entries - 1 + entries % 2) * (1 + home_and_away)


def rounds_left(competition: Competition, members: Sequence[int]) -> int:
    """At the least, which is exact while the circle fits."""
    owed = _owed(competition, members)
    busiest = max(_matches_left(owed).values(), default=0)
    return max(busiest, -(-sum(owed.values()) // max(len(members) // 2, 1)))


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
    circle = _circle(competition, members)
    pairs = [(a, b) for a, b in zip(circle, reversed(circle), strict=True) if _REST < a < b]
    if not (set(members) <= set(circle) and set(pairs) <= owed.keys()):
        left, due = _matches_left(owed), set(pairs)
        pairs = most_pairs({(a, b): [-left[a] - left[b], (a, b) not in due] for a, b in owed})
    busy = competition.withdrawn.union(*pairs)
    resting = [(entry,) for entry in members if entry not in busy]
    return [Fixture(each, group=group) for each in (*_home_first(competition, pairs), *resting)]


def _owed(competition: Competition, members: Sequence[int]) -> dict[tuple[int, int], int]:
    legs, met = competition.plan.legs, competition.meetings
    pairs = combinations(sorted(members), 2)
    return {pair: left for pair in pairs if (left := legs - met.get(pair, 0)) > 0}


def _matches_left(owed: Mapping[tuple[int, int], int]) -> Counter[int]:
    return Counter(entry for pair, left in owed.items() for entry in pair * left)


def _circle(competition: Competition, members: Sequence[int]) -> list[int]:
    """As the next round sits, face to face. One entry stays put, and the rest move round it."""
    opening = (each.entries for each in competition.rounds[0].fixtures)
    pairs = [(*pair, _REST)[:2] for pair in opening if pair[0] in members]
    fixed, *ring = [one for one, _ in pairs] + [other for _, other in reversed(pairs)]
    steps = len(competition.rounds) % len(ring)
    return [fixed, *ring[steps:], *ring[:steps]]


def _home_first(competition: Competition, pairs: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """A return match reverses the first. Otherwise whoever has been at home less is at home."""
    earlier = {fixture.entries for fixture in competition.fixtures.values() if not fixture.is_bye}
    at_home = Counter(entries[0] for entries in earlier)
    return [
        min(pair, pair[::-1], key=lambda each: (each in earlier, at_home[each[0]]))
        for pair in pairs
    ]
