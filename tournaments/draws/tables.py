"""Chiamata's tables of five, with as few repeated meetings as a short search finds."""

from random import Random
from typing import Final

from games.rules.variant import CHIAMATA_SEATS
from tournaments.competition import Competition, Fixture, Plan
from tournaments.draws.matching import club_by_club
from tournaments.standings.tables import order_before_the_final
from tournaments.standings.tiers import going_through

USUAL_ROUNDS: Final = 3
# These limit the search by a count of work, so that a seed decides it.
TRIES_FOR_A_SEAT: Final = 8
SWAPS_WEIGHED: Final = 60_000

Tables = list[list[int]]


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
    sizes = table_sizes(len(competition.active), online=competition.plan.online)
    queue = _queue_for_seats(competition, len(sizes), chance)
    seated, resting = queue[: sum(sizes)], queue[sum(sizes) :]
    if not competition.rounds:
        seated = club_by_club(competition, seated, chance)
    tables = _moved_on(competition, seated, len(sizes)) or [
        seated[first :: len(sizes)] for first in range(len(sizes))
    ]
    _part_those_who_have_met(competition, tables, chance)
    return [Fixture(tuple(table)) for table in tables] + [Fixture((each,)) for each in resting]


def final_table(competition: Competition, chance: Random) -> list[Fixture]:
    """Raises `TieError`."""
    order = order_before_the_final(competition)
    return [Fixture(tuple(going_through(competition, order, CHIAMATA_SEATS, chance)))]


def _queue_for_seats(competition: Competition, tables: int, chance: Random) -> list[int]:
    """Those who have rested most come first. In the first round, a club's overflow comes last."""
    queue = chance.sample(competition.active, len(competition.active))
    if competition.rounds:
        return sorted(queue, key=lambda entry: -competition.byes[entry])
    overflows = {
        entry: sum(competition.are_clubmates(entry, other) for other in queue[:index]) >= tables
        for index, entry in enumerate(queue)
    }
    return sorted(queue, key=overflows.__getitem__)


def _moved_on(competition: Competition, seated: list[int], count: int) -> Tables:
    """If the same entries play again, each seat moves on by its own number of tables.

    At five, seven or eleven tables of five, that repeats no meeting for as many rounds.
    """
    fixtures = competition.rounds[-1].fixtures if competition.rounds else ()
    last = [each.entries for each in fixtures if not each.is_bye]
    if len(last) != count or {entry for table in last for entry in table} != set(seated):
        return []
    tables: Tables = [[] for _ in last]
    for seat in range(max(map(len, last))):
        for index, table in enumerate(last):
            tables[(index + seat) % count] += table[seat : seat + 1]
    return tables


def _part_those_who_have_met(competition: Competition, tables: Tables, chance: Random) -> None:
    """One of them makes the best swap that they can, so long as it makes nothing worse."""
    entries = [entry for table in tables for entry in table]
    met = {one: {other: competition.times_met(one, other) for other in entries} for one in entries}

    def cost(entry: int, table: list[int], instead_of: int) -> int:
        return sum(map(met[entry].__getitem__, table)) - met[entry][instead_of]

    seats = [(table, index) for table in tables for index in range(len(table))]
    tries = min(TRIES_FOR_A_SEAT * len(seats), SWAPS_WEIGHED // len(seats))
    for _ in range(tries if len(tables) > 1 else 0):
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
