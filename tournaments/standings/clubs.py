"""Each club's entries are added up: wins and then hands won, or table points and game points."""

from collections import defaultdict
from dataclasses import dataclass

from tournaments.competition import Competition, Format
from tournaments.standings.tiers import places, split
from tournaments.standings.totals import totals_in


@dataclass(frozen=True)
class ClubLine:
    entries: tuple[int, ...]  # Any of them has the club's name.
    place: int
    wins: int
    table_points: float
    scored: int  # Hands won, or in chiamata game points.


def by_club(competition: Competition) -> list[ClubLine]:
    """In order. Empty unless at least two clubs have more than one entry."""
    members = defaultdict[str, list[int]](list)
    for entry in competition.field:
        if entry in competition.clubs:
            members[competition.clubs[entry]].append(entry)
    clubs = list(members.values())
    if sum(len(entries) > 1 for entries in clubs) < 2:
        return []
    totals, is_bye_a_win = totals_in(competition), competition.plan.format == Format.SWISS

    def merit(club: int) -> tuple[int, float, int]:
        own = [totals[entry] for entry in clubs[club]]
        return (
            sum(each.wins + each.byes * is_bye_a_win for each in own),
            round(sum(each.table_points for each in own), 6),
            sum(each.scored for each in own),
        )

    placed = places(split(range(len(clubs)), merit))
    return [ClubLine(tuple(clubs[club]), place, *merit(club)) for club, place in placed.items()]
