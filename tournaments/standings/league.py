"""Wins; wins among those tied, while that separates any; hands won less lost; hands won."""

from collections import Counter
from collections.abc import Collection, Iterable

from tournaments.competition import Competition, Fixture, Stage
from tournaments.standings.tiers import Tiers, split, split_further
from tournaments.standings.totals import add_up


def order(competition: Competition, members: Collection[int]) -> Tiers:
    fixtures = _among(members, competition.fixtures_of(Stage.LEAGUE, Stage.GROUPS))
    totals = add_up(fixtures)
    by_wins = _by_wins_among(list(members), fixtures)
    return split_further(by_wins, lambda entry: (totals[entry].difference, totals[entry].scored))


def _by_wins_among(entries: list[int], fixtures: list[Fixture]) -> Tiers:
    wins = Counter(fixture.winner for fixture in fixtures)
    tiers = split(entries, lambda entry: wins[entry])
    if len(tiers) < 2:
        return tiers
    return [part for tier in tiers for part in _by_wins_among(tier, _among(tier, fixtures))]


def _among(entries: Collection[int], fixtures: Iterable[Fixture]) -> list[Fixture]:
    inside = set(entries)
    return [each for each in fixtures if not each.is_bye and inside.issuperset(each.entries)]
