"""Who stands where. Each format's file says its order, and entries still level share a place."""

from dataclasses import dataclass

from tournaments.competition import Competition, Format, Stage
from tournaments.standings import groups, knockout, league, swiss, tables
from tournaments.standings.clubs import ClubLine, by_club
from tournaments.standings.tiers import Tiers, places
from tournaments.standings.totals import Totals, add_up, totals_in

__all__ = ["ClubLine", "Line", "by_club", "by_group", "overall", "places_in"]


@dataclass(frozen=True)
class Line:
    entry: int
    place: int
    totals: Totals


def places_in(competition: Competition) -> dict[int, int]:
    """By entry, in order."""
    return places(_order(competition))


def overall(competition: Competition) -> list[Line]:
    totals = totals_in(competition)
    return [Line(entry, place, totals[entry]) for entry, place in places_in(competition).items()]


def by_group(competition: Competition) -> list[list[Line]]:
    totals = add_up(competition.fixtures_of(Stage.GROUPS))
    return [
        [Line(entry, place, totals[entry]) for entry, place in places(tiers).items()]
        for tiers in groups.orders_by_group(competition)
    ]


def _order(competition: Competition) -> Tiers:
    match competition.plan.format:
        case Format.KNOCKOUT:
            return knockout.order(competition, competition.field)
        case Format.LEAGUE:
            return league.order(competition, competition.field)
        case Format.GROUPS:
            return groups.order(competition)
        case Format.SWISS:
            return swiss.order(competition)
        case Format.TABLES:
            return tables.order(competition)
