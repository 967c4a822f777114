"""Leagues of nearly equal size, then a knock-out in which group-mates meet only in the final."""

from collections import Counter
from random import Random
from typing import Final

from tournaments.competition import Competition, Fixture, Plan, Stage
from tournaments.draws import knockout, league
from tournaments.standings.groups import members_by_group, orders_by_group
from tournaments.standings.tiers import going_through
from tournaments.standings.totals import add_up

USUAL_SIZE: Final = 4


def groups_for(plan: Plan, entries: int) -> int:
    """None has fewer than two entries."""
    usual = (entries + USUAL_SIZE // 2) // USUAL_SIZE
    return max(min(plan.groups or usual, entries // 2), 1)


def knockout_rounds(plan: Plan, groups: int) -> int:
    return knockout.rounds_for(groups * plan.through) if groups * plan.through > 1 else 0


def rounds_left(competition: Competition) -> int:
    """Of the groups, once their first is drawn."""
    return max(league.rounds_left(competition, each) for each in members_by_group(competition))


def first_round(competition: Competition, chance: Random) -> list[Fixture]:
    """Entries are dealt out club by club, the largest first."""
    clubs, entries = competition.clubs, chance.sample(competition.active, len(competition.active))
    sizes = Counter(clubs[entry] for entry in entries if entry in clubs)
    entries.sort(key=lambda entry: (-sizes[clubs.get(entry, "")], clubs.get(entry, "")))
    count = groups_for(competition.plan, len(entries))
    return [
        fixture
        for group in range(count)
        for fixture in league.first_round(competition, entries[group::count], chance, group)
    ]


def later_round(competition: Competition) -> list[Fixture]:
    groups = enumerate(members_by_group(competition))
    return [each for n, members in groups for each in league.later_round(competition, members, n)]


def first_knockout_round(competition: Competition, chance: Random) -> list[Fixture]:
    """A winner and its runner-up go to opposite halves, and the best winners get the byes."""
    through = _through_by_merit(competition, chance)
    halves: tuple[list[int], list[int]] = ([], [])
    for index, group in enumerate(through):
        order = sorted(halves[:: -1 if index % 2 else 1], key=len)
        for half, entry in zip(order, group, strict=False):
            half.append(entry)
    winners = {group[0] for group in through}
    room = 2 ** knockout.rounds_for(sum(map(len, through))) // 2
    bracket: list[int | None] = []
    for half in halves:
        best_first = sorted(half, key=lambda entry: entry not in winners)
        bracket += knockout.seeded([*best_first, *[None] * (room - len(half))])
    pairs = zip(bracket[::2], bracket[1::2], strict=True)
    return [Fixture(tuple(filter(None, pair)), slot=slot) for slot, pair in enumerate(pairs)]


def _through_by_merit(competition: Competition, chance: Random) -> list[list[int]]:
    """Each group's qualifiers, the group with the best winner first. Raises `TieError`."""
    totals, room = add_up(competition.fixtures_of(Stage.GROUPS)), competition.plan.through
    through = [going_through(competition, tiers, room) for tiers in orders_by_group(competition)]
    chance.shuffle(through)

    def merit(group: list[int]) -> tuple[float, float]:
        own = totals[group[0]]
        return own.wins / max(own.played, 1), own.difference / max(own.played, 1)

    return sorted(filter(None, through), key=merit, reverse=True)
