"""The standings and the draw as CSV, in the form that the reader's Excel opens with a click."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from django.utils.formats import get_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from tournaments import standings
from tournaments.competition import Format
from tournaments.pages.listings import listings_in, note_on
from tournaments.standings import Line, swiss
from tournaments.state import TournamentState

Row = Sequence[str | float | None]

# Also after a separator, since an Excel that expects the other one starts a cell there.
FORMULA = re.compile(r"""^(?=[\t\r])|(?:^|[,;\t\r\n])(?=[\s"]*[=+\-@])""")


def as_csv(rows: Iterable[Row]) -> bytes:
    """Where decimals have a comma, Excel parts cells by semicolons. Accents need the BOM."""
    decimal_mark, text = get_format("DECIMAL_SEPARATOR"), io.StringIO()

    def cell(value: str | float | None) -> object:
        if isinstance(value, float):
            return f"{round(value, 2):g}".replace(".", decimal_mark)
        return as_text(value) if isinstance(value, str) else value

    writer = csv.writer(text, delimiter=";" if decimal_mark == "," else ",")
    writer.writerows(map(cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """An apostrophe keeps it from being read as a formula, a number or a date.

    >>> [as_text(name) for name in ("Gómez-Pérez", "=A1", "a;@b", "3-1")]
    ['Gómez-Pérez', "'=A1", "a;'@b", "'3-1"]
    """
    text = FORMULA.sub(r"\g<0>'", name)
    return f"'{text}" if text[:1].isdigit() and not any(map(str.isalpha, text)) else text


def standings_rows(state: TournamentState) -> Iterator[Row]:
    figures = _figures(state)
    yield [pgettext("in the standings", "Place"), _("Entry"), _("Club"), *figures, _("Note")]
    for line in standings.overall(state.competition):
        entry, own = state.entries[line.entry], (figure(line) for figure in figures.values())
        yield [line.place, entry.name, entry.club, *own, note_on(state, line.entry)]


def draw_rows(state: TournamentState) -> Iterator[Row]:
    """Each score has a cell of its own, since Excel takes "2-1" for a date."""
    widest = max([2, *(len(fixture.entries) for fixture in state.fixtures.values())])
    yield [
        _("Round"),
        _("Table"),
        *(_("Entry %(number)d") % {"number": n + 1} for n in range(widest)),
        *(_("Score %(number)d") % {"number": n + 1} for n in range(widest)),
        _("Note"),
    ]
    for number in state.rounds:
        for listing in listings_in(state, number):
            assert listing.fixture
            blanks = [None] * (widest - len(listing.sides))
            notes = [f"{side.name}: {side.note}" for side in listing.sides if side.note]
            yield [
                number,
                listing.fixture.table,
                *(side.name for side in listing.sides),
                *blanks,
                *(listing.fixture.scores or [None] * len(listing.sides)),
                *blanks,
                ". ".join(filter(None, [listing.label, *notes])),
            ]


def _figures(state: TournamentState) -> dict[str, Callable[[Line], float]]:
    """By heading."""
    figures: dict[str, Callable[[Line], float]] = {
        pgettext("matches", "Played"): lambda line: line.totals.played
    }
    if state.tournament.format == Format.TABLES:
        return figures | {
            _("Table points"): lambda line: line.totals.table_points,
            _("Game points"): lambda line: line.totals.scored,
        }
    if state.tournament.format == Format.SWISS:
        merits = swiss.merits(state.competition)
        figures[_("Wins")] = lambda line: merits[line.entry][0]
        figures[_("Opponents’ wins")] = lambda line: merits[line.entry][1]
    else:
        figures[_("Wins")] = lambda line: line.totals.wins
    return figures | {
        _("Hands won"): lambda line: line.totals.scored,
        _("Hands lost"): lambda line: line.totals.conceded,
    }
