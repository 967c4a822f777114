"""Chiamata's tables of five, with as few repeated meetings as a short search finds."""

from collections import Counter
from itertools import permutations
from random import Random
from typing import Final

from games.rules.variant import CHIAMATA_SEATS
from tournaments.competition import Competition, Fixture, Plan
from tournaments.standings.tables import order_before_the_final
from tournaments.standings.tiers import going_through

USUAL_ROUNDS: Final = 3
SWAPS_WEIGHED: Final = 60_000  # Limits the search by a count of work, so that a seed decides it.

Clashes = Counter[tuple[int, int]]


def rounds_for(plan: Plan) -> int:
    """Before any final table."""
    return plan.rounds or USUAL_ROUNDS


def table_sizes(entries: int, *, online: bool) -> list[int]:
    """Online, the computer fills a table. In a hall one may seat six, and any left over rest.

    >>> table_sizes(12, online=True), table_sizes(12, online=False), table_sizes(13, online=False)
    ([4, 4, 4], [6, 6], [6, 6])
    """
    if online:
        tables = -(-entries // CHIAMATA_SEATS)
        return [len(range(table, entries, tables)) for table in range(tables)]
    tables, spare = divmod(entries, CHIAMATA_SEATS)
    return [CHIAMATA_SEATS + (table < spare) for table in range(tables)]


def next_round(competition: Competition, chance: Random) -> list[Fixture]:
    entries = chance.sample(competition.active, len(competition.active))
    rests = Counter(each.entries[0] for each in competition.fixtures.values() if each.is_bye)
    entries.sort(key=lambda entry: rests[entry])  # Those who have rested most are seated first.
    sizes = table_sizes(len(entries), online=competition.plan.online)
    tables = [[entries.pop() for _ in range(size)] for size in sizes]
    _part_those_who_clash(tables, _clashes(competition), chance)
    return [Fixture(tuple(table)) for table in tables] + [Fixture((each,)) for each in entries]


def final_table(competition: Competition) -> list[Fixture]:
    """Raises `TieError`."""
    order = order_before_the_final(competition)
    return [Fixture(tuple(going_through(competition, order, CHIAMATA_SEATS)))]


def _clashes(competition: Competition) -> Clashes:
    """How often two have met. In the first round, whether they are clubmates."""
    if not competition.rounds:
        pairs = permutations(competition.clubs, 2)
        return Counter(pair for pair in pairs if competition.are_clubmates(*pair))
    fixtures = competition.fixtures.values()
    return Counter(pair for each in fixtures for pair in permutations(each.entries, 2))


def _part_those_who_clash(tables: list[list[int]], clashes: Clashes, chance: Random) -> None:
    """One of them makes the best swap that they can, so long as it makes nothing worse."""

    def cost(entry: int, table: list[int], instead_of: int) -> int:
        return sum(clashes[entry, other] for other in table if other != instead_of)

    seats = [(table, index) for table in tables for index in range(len(table))]
    for _ in range(SWAPS_WEIGHED // len(seats) if len(tables) > 1 else 0):
        unhappy = [(table, i) for table, i in seats if cost(table[i], table, table[i])]
        if not unhappy:
            return
        here, mine = chance.choice(unhappy)
        one, swaps = here[mine], []
        for there, theirs in seats:
            if there is not here:
                other = there[theirs]
                now = cost(one, here, one) + cost(other, there, other)
                then = cost(other, here, one) + cost(one, there, other)
                swaps.append((then - now, chance.random(), there, theirs))
        rise, _luck, there, theirs = min(swaps)
        if rise <= 0:
            here[mine], there[theirs] = there[theirs], one
