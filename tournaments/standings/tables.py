"""Points for the places at each table, and then game points. A final table orders its own five."""

from tournaments.competition import Competition, Stage
from tournaments.standings.tiers import Tiers, places, split
from tournaments.standings.totals import add_up_tables


def order_before_the_final(competition: Competition) -> Tiers:
    totals = add_up_tables(competition.fixtures_of(Stage.TABLES))

    def merit(entry: int) -> tuple[float, int]:
        return round(totals[entry].table_points, 6), totals[entry].scored  # Thirds add up unevenly.

    return split(competition.field, merit)


def order(competition: Competition) -> Tiers:
    earlier = order_before_the_final(competition)
    if not (finals := competition.fixtures_of(Stage.FINAL_TABLE)):
        return earlier
    final, placed = finals[0], places(earlier)

    def merit(entry: int) -> tuple[bool, bool, int, int]:
        is_in = entry in final.entries
        has_sat = is_in and entry not in final.forfeited
        return is_in, has_sat, final.score_of(entry) if has_sat else 0, -placed[entry]

    return split(competition.field, merit)
