"""Each group is a league. Those who miss the knock-out follow it, by their place in their group."""

from tournaments.competition import Competition, Stage
from tournaments.standings import knockout, league
from tournaments.standings.tiers import Tiers, places, split


def members_by_group(competition: Competition) -> list[list[int]]:
    """A late entry that is yet to be drawn belongs to the smallest. None before the first draw."""
    drawn = {
        entry: fixture.group or 0
        for fixture in competition.fixtures_of(Stage.GROUPS)
        for entry in fixture.entries
    }
    groups: list[list[int]] = [[] for _ in set(drawn.values())]
    for entry in sorted(competition.field, key=lambda each: each not in drawn) if drawn else ():
        (groups[drawn[entry]] if entry in drawn else min(groups, key=len)).append(entry)
    return groups


def orders_by_group(competition: Competition) -> list[Tiers]:
    return [league.order(competition, members) for members in members_by_group(competition)]


def order(competition: Competition) -> Tiers:
    in_group = {e: n for tiers in orders_by_group(competition) for e, n in places(tiers).items()}
    through = {entry for each in competition.rounds_of(Stage.KNOCKOUT) for entry in each.entries}
    rest = [entry for entry in competition.field if entry not in through]
    by_place = split(rest, lambda entry: -in_group.get(entry, 1))
    return knockout.order(competition, sorted(through)) + by_place
