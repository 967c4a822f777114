"""A knock-out's bracket, with its rounds yet to come.

As in tennis, a large one is cut into parts of sixteen entries, whose winners meet in one more.
"""

from dataclasses import dataclass
from typing import Final

from django.utils.translation import gettext as _

from tournaments.competition import Stage
from tournaments.draws.knockout import rounds_left
from tournaments.pages.listings import Listing, Side, listing_of, note_on
from tournaments.state import TournamentState
from tournaments.wording import round_names

ROUNDS_IN_A_PART: Final = 4
UNKNOWN: Final = Side("")


@dataclass(frozen=True)
class Column:
    number: int  # Of its round.
    name: str
    listings: list[Listing]  # One without sides is a gap that forfeits have left.


@dataclass(frozen=True)
class Part:
    title: str
    columns: list[Column]
    has_the_final: bool = False
    for_third: Listing | None = None


def bracket_of(state: TournamentState) -> list[Part]:
    """Empty until a knock-out round is drawn. The closing rounds lead, once they have begun."""
    if not state.competition.rounds_of(Stage.KNOCKOUT):
        return []
    columns, for_third = _columns(state), _for_third(state)
    early, late = columns[:ROUNDS_IN_A_PART], columns[ROUNDS_IN_A_PART:]
    if not late:
        return [Part(_("The bracket"), early, True, for_third)]
    count = len(early[-1].listings)
    parts = [_part(early, index, count) for index in range(count)]
    closing = Part(_("The closing rounds"), late, True, for_third)
    return [closing, *parts] if late[0].number in state.rounds else [*parts, closing]


def _columns(state: TournamentState) -> list[Column]:
    competition = state.competition
    last = len(competition.rounds) + rounds_left(competition)
    first = len(competition.rounds) - len(competition.rounds_of(Stage.KNOCKOUT)) + 1
    rows = {(row.round, row.slot): row for row in state.fixtures.values() if not row.is_for_third}

    def winner_of(number: int, slot: int) -> list[Side]:
        row = rows.get((number, slot))
        if row is None:
            return [] if number <= len(competition.rounds) else [UNKNOWN]
        if not row.value.is_decided:
            return [UNKNOWN]
        winner = row.value.winner
        return [Side(state.names[winner], note=note_on(state, winner))] if winner else []

    def listing(number: int, slot: int) -> Listing:
        if (number, slot) in rows:
            return listing_of(state, rows[number, slot])
        return Listing(winner_of(number - 1, 2 * slot) + winner_of(number - 1, 2 * slot + 1))

    names = round_names(competition)
    return [
        Column(n, names[n - 1], [listing(n, slot) for slot in range(2 ** (last - n))])
        for n in range(first, last + 1)
    ]


def _for_third(state: TournamentState) -> Listing | None:
    row = next((row for row in state.fixtures.values() if row.is_for_third), None)
    return listing_of(state, row) if row else None


def _part(columns: list[Column], index: int, count: int) -> Part:
    def share(column: Column) -> Column:
        size = len(column.listings) // count
        return Column(column.number, column.name, column.listings[index * size :][:size])

    title = _("The bracket, part %(number)d of %(count)d") % {"number": index + 1, "count": count}
    return Part(title, [share(column) for column in columns])
