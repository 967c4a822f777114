"""Pairing a whole round at once, since a greedy choice can force a bad one later."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from random import Random
from typing import Final

import rustworkx

from tournaments.competition import Competition

# Each part of a cost outweighs all later parts of a whole round, so long as they add up to less.
# Five parts fit the 128-bit integers in which rustworkx weighs.
_RANK: Final = 1 << 24

Pair = tuple[int, ...]  # Two entries, or one that has a bye.
Cost = Sequence[int]  # What matters most comes first.


def cheapest_pairs(
    entries: Sequence[int], cost: Callable[[Pair], Cost], byes: int, chance: Random
) -> list[Pair]:
    """Everybody is in one pair. Chance chooses between draws that cost the same."""
    seats = [*chance.sample(entries, len(entries)), *range(-byes, 0)]
    costs = {
        (one, other): cost((one, other) if other > 0 else (one,))
        for one, other in combinations(seats, 2)
        if one > 0
    }
    return [tuple(each for each in pair if each > 0) for pair in most_pairs(costs)]


def most_pairs(costs: Mapping[tuple[int, int], Cost]) -> list[tuple[int, int]]:
    """As many of these pairs as can play at once, and of such sets the cheapest."""
    graph = rustworkx.PyGraph[int, int]()
    seats = dict.fromkeys(seat for pair in costs for seat in pair)
    nodes = dict(zip(seats, graph.add_nodes_from(list(seats)), strict=True))
    prices = {pair: _price(cost) for pair, cost in costs.items()}
    dearest = max(prices.values(), default=0)
    graph.add_edges_from([(nodes[a], nodes[b], dearest + 1 - p) for (a, b), p in prices.items()])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    found = {frozenset((graph[one], graph[other])) for one, other in matched}
    return [pair for pair in costs if frozenset(pair) in found]


def opening_pairs(
    competition: Competition, entries: Sequence[int], byes: int, chance: Random
) -> list[Pair]:
    """By chance, with clubmates apart where they can be, and the byes last."""

    def cost(pair: Pair) -> Cost:
        return [len(pair) == 2 and competition.are_clubmates(*pair)]

    return sorted(cheapest_pairs(entries, cost, byes, chance), key=len, reverse=True)


def club_by_club(competition: Competition, entries: Sequence[int], chance: Random) -> list[int]:
    """The largest club first, and else by chance. Dealt out in turn, each club is spread out."""
    clubs = competition.clubs
    shuffled = chance.sample(entries, len(entries))
    sizes = Counter(clubs[entry] for entry in shuffled if entry in clubs)
    turns = {club: turn for turn, (club, size) in enumerate(sizes.most_common()) if size > 1}
    return sorted(shuffled, key=lambda entry: turns.get(clubs.get(entry, ""), len(turns)))


def _price(cost: Cost) -> int:
    price = 0
    for part in cost:
        price = price * _RANK + part
    return price
