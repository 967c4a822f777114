"""Wins; wins among those tied, while that separates any; hands won less lost; hands won."""

from collections.abc import Collection, Mapping

from tournaments.competition import Competition, Stage
from tournaments.standings.tiers import Tiers, split, split_further
from tournaments.standings.totals import add_up


def order(competition: Competition, members: Collection[int]) -> Tiers:
    inside, fixtures = set(members), competition.fixtures_of(Stage.LEAGUE, Stage.GROUPS)
    totals = add_up(each for each in fixtures if each.entries[0] in inside)
    by_wins = _by_wins_among(members, {entry: totals[entry].beaten for entry in members})
    return split_further(by_wins, lambda entry: (totals[entry].difference, totals[entry].scored))


def _by_wins_among(entries: Collection[int], beaten: Mapping[int, list[int]]) -> Tiers:
    tied = set(entries)
    tiers = split(entries, lambda entry: sum(other in tied for other in beaten[entry]))
    if len(tiers) < 2:
        return tiers
    return [part for tier in tiers for part in _by_wins_among(tier, beaten)]
