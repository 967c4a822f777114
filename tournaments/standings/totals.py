"""What each entry's results add up to."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Final

from tournaments.competition import Competition, Fixture, Format, Stage

POINTS_FOR_PLACES: Final = (5, 4, 3, 2, 1, 1)  # At a table of chiamata, which may seat six.
POINTS_FOR_RESTING: Final = 3


@dataclass
class Totals:
    played: int = 0
    byes: int = 0
    scored: int = 0  # Hands won, or in chiamata game points.
    conceded: int = 0  # Hands lost.
    table_points: float = 0
    opponents: list[int] = field(default_factory=list)
    beaten: list[int] = field(default_factory=list)

    @property
    def wins(self) -> int:
        """Byes are apart, since only Swiss counts them as wins."""
        return len(self.beaten)

    @property
    def difference(self) -> int:
        return self.scored - self.conceded


def totals_in(competition: Competition) -> defaultdict[int, Totals]:
    """A final table adds nothing to the totals, which say how its players reached it."""
    if competition.plan.format == Format.TABLES:
        return add_up_tables(competition.fixtures_of(Stage.TABLES))
    return add_up(competition.fixtures.values())


def add_up(fixtures: Iterable[Fixture]) -> defaultdict[int, Totals]:
    """For matches between two entries."""
    totals = defaultdict[int, Totals](Totals)
    for fixture in fixtures:
        if fixture.is_bye:
            totals[fixture.entries[0]].byes += 1
        elif fixture.is_decided:
            winner = fixture.winner
            for entry, other in (fixture.entries, fixture.entries[::-1]):
                own = totals[entry]
                own.played += 1
                own.scored += fixture.score_of(entry)
                own.conceded += fixture.score_of(other)
                own.opponents.append(other)
                if entry == winner:
                    own.beaten.append(other)
    return totals


def add_up_tables(fixtures: Iterable[Fixture]) -> defaultdict[int, Totals]:
    totals = defaultdict[int, Totals](Totals)
    for fixture in filter(lambda each: each.is_decided, fixtures):
        for entry in fixture.entries:
            own = totals[entry]
            own.byes += fixture.is_bye
            own.played += not fixture.is_bye
            own.table_points += table_points(fixture, entry)
            if entry not in fixture.forfeited:
                own.scored += fixture.score_of(entry)
    return totals


def table_points(fixture: Fixture, entry: int) -> float:
    """Equal scores share the points of the places that they fill. A forfeit earns none."""
    if fixture.is_bye:
        return POINTS_FOR_RESTING
    if entry in fixture.forfeited:
        return 0
    scores, own = (
        [*map(fixture.score_of, fixture.present), *fixture.computers],
        fixture.score_of(entry),
    )
    above = sum(score > own for score in scores)
    shared = POINTS_FOR_PLACES[above : above + scores.count(own)]
    return sum(shared) / len(shared)
