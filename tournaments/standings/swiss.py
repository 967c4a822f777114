"""Wins, with a bye as one; the sum of the opponents' wins; hands won less lost."""

from tournaments.competition import Competition, Stage
from tournaments.standings.tiers import Tiers, split
from tournaments.standings.totals import add_up


def merits(competition: Competition) -> dict[int, tuple[int, int, int]]:
    totals = add_up(competition.fixtures_of(Stage.SWISS))
    wins = {entry: totals[entry].wins + totals[entry].byes for entry in competition.field}
    return {
        entry: (
            own,
            sum(wins[other] for other in totals[entry].opponents),
            totals[entry].difference,
        )
        for entry, own in wins.items()
    }


def order(competition: Competition) -> Tiers:
    return split(competition.field, merits(competition).__getitem__)
