"""Who stands where. Each format's file says its order, and entries still level share a place."""

from dataclasses import dataclass

from tournaments.competition import Competition, Format, Stage
from tournaments.standings import groups, knockout, league, swiss, tables
from tournaments.standings.tiers import Tiers, places
from tournaments.standings.totals import Totals, add_up, add_up_tables


@dataclass(frozen=True)
class Line:
    entry: int
    place: int
    totals: Totals


def places_in(competition: Competition) -> dict[int, int]:
    """By entry, in order."""
    return places(_order(competition))


def overall(competition: Competition) -> list[Line]:
    """A final table adds nothing to the totals, which say how its players reached it."""
    if competition.plan.format == Format.TABLES:
        totals = add_up_tables(competition.fixtures_of(Stage.TABLES))
    else:
        totals = add_up(competition.fixtures.values())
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
