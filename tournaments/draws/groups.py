"""Leagues of nearly equal size, then a knock-out in which group-mates meet only in the final."""

from random import Random
from typing import Final

from tournaments.competition import Competition, Fixture, Plan, Stage
from tournaments.draws import knockout, league
from tournaments.draws.matching import club_by_club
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


def knockout_rounds_left(competition: Competition) -> int:
    """Once the groups are drawn. Withdrawals may leave a group with too few to send."""
    plan, groups = competition.plan, members_by_group(competition)
    through = sum(min(len(set(each) - competition.withdrawn), plan.through) for each in groups)
    return min(knockout.rounds_for(through), knockout_rounds(plan, len(groups)))


def first_round(competition: Competition, chance: Random) -> list[Fixture]:
    entries = club_by_club(competition, competition.active, chance)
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
    orders, room = orders_by_group(competition), competition.plan.through
    through = [going_through(competition, tiers, room, chance) for tiers in orders]
    totals = add_up(competition.fixtures_of(Stage.GROUPS))
    winners = {group[0] for group in through if group}

    def merit(entry: int) -> tuple[bool, float, float]:
        """By the match, since groups may differ in size."""
        own = totals[entry]
        return entry in winners, own.wins / max(own.played, 1), own.difference / max(own.played, 1)

    chance.shuffle(through)
    halves = _in_halves(sorted(filter(None, through), key=lambda g: merit(g[0]), reverse=True))
    size = 2 ** knockout.rounds_for(sum(map(len, through))) // 2
    bracket: list[int | None] = []
    for half in halves:
        best_first = sorted(half, key=merit, reverse=True)
        bracket += knockout.seeded([*best_first, *[None] * (size - len(half))])
    pairs = zip(bracket[::2], bracket[1::2], strict=True)
    return [Fixture(tuple(filter(None, pair)), slot=slot) for slot, pair in enumerate(pairs)]


def _in_halves(best_group_first: list[list[int]]) -> tuple[list[int], list[int]]:
    """As a bracket parts its seeds: the first, fourth and fifth face the second and third."""
    halves: tuple[list[int], list[int]] = ([], [])
    for index, group in enumerate(best_group_first):
        as_seeded = halves[::-1] if index % 4 in (1, 2) else halves
        for half, entry in zip(sorted(as_seeded, key=len), group, strict=False):
            half.append(entry)
    return halves
