"""Reading a list of entries, a line each, as it is pasted from a chat, a note or a spreadsheet."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Final

from tournaments.entries.headings import MOST_HEADINGS, Columns, Label, count_headings

LARGEST_LIST_KIB: Final = 64

# Joiners hold an emoji or a Persian word together, and mean nothing beside a Latin letter.
INVISIBLE = re.compile(
    "[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
    "|(?<![^\0-\u024f])[\u200c\u200d]+|[\u200c\u200d](?![^\0-\u024f])"
)
# A spreadsheet puts quotes round a cell that holds a line break.
LINE = re.compile(r'(?:(?<![^\t;\n])"[^"\t;]{1,99}"(?![^\t;\n])|.)*+\n?')
CHAT_STAMP = re.compile(r"\A\[[^\]]{0,20}\d:\d\d[^\]]{0,20}\] [^:]{1,40}: ")
# Not "=", "@", "<" or "¡", with which a team's name may begin.
BULLET = r"[-*+>_~ ·º°\u2010-\u2015•‣⁃\u200d\u2190-\u2bff\ufe0f\uf000-\uf8ff\U0001f000-\U000e007f]"
BULLETS = re.compile(rf"\A(?:{BULLET}|\d\ufe0f?\u20e3|\[[ xX]?\])+")
NUMBERING = re.compile(r"\A(?:[#(]?\d{1,3}(?: ?[.):,](?!\d)| [-–—] )|#\d{1,3} |[a-z]\))")
NUMBER_CELL = re.compile(r"\d+(?:[.,]0+)?")
BARE_NUMBER = re.compile(r"\A(\d{1,3})[-–—º°ª ]+(?=.)")  # Numbering, or else "4 Gatos".
QUOTED = re.compile(r'"([^"]*)"|“([^“”]*)”|«([^«»]*)»')

AND = r"(?: (?i:and|y|e) | ed )"
SLASH = re.compile("/")
# From the strongest. Cells are stronger still.
SEPARATORS = [SLASH, *map(re.compile, ("[&+]", " [-–—]+ |[–—]", ",", AND))]
SERIES = re.compile(rf",?{AND}|[,&+]")  # As in "Ana, Pepe y Luis".
BETWEEN_SINGLES = re.compile(" [/&+–—-] ")


@dataclass(frozen=True)
class Names:
    players: tuple[str, ...] = ()
    team: str = ""
    club: str = ""

    @property
    def name(self) -> str:
        return self.team or " / ".join(self.players)

    @property
    def of_people(self) -> list[str]:
        """The team's and the players'. Many entries may share a club."""
        return [name for name in (self.team, *self.players) if name]


@dataclass(frozen=True)
class Line:
    number: int  # From 1, counting blank ones.
    names: Names  # Perhaps with too many players, or too few.
    is_heading: bool  # By its look. Only the organiser can tell.
    may_be_pair_and_club: bool  # As "Ana y Pepe; Bar Sol", which is read as two players.


@dataclass(frozen=True)
class _Row:
    number: int
    all_cells: list[str]
    cells: list[str]  # From its first name to its last.
    is_numbered: bool


def read(text: str, size: int) -> list[Line]:
    """Every line that has a name, for entries of `size` people.

    >>> [line.names.name for line in read("1. Ana y Pepe\\n\\n- Gómez-Pérez - Núñez", 2)]
    ['Ana / Pepe', 'Gómez-Pérez / Núñez']
    """
    rows = _without_bare_numbers([row for row in _rows(text, size) if row.cells])
    headings = count_headings([row.cells for row in rows])
    if len(rows) > 2 and [row.is_numbered for row in rows] == [False, *[True] * (len(rows) - 1)]:
        headings = headings or 1
    columns = Columns.of(rows[headings - 1].all_cells, size) if headings else None
    lines = []
    for index, row in enumerate(rows):
        labelled = columns and _names_under(columns, row.all_cells, size)
        names = labelled or _names(row.cells, size)
        is_heading = index < headings or row.cells[-1].endswith(":")
        is_doubtful = not labelled and _may_be_pair_and_club(row.cells, names, size)
        lines.append(Line(row.number, names, is_heading, is_doubtful))
    return lines


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", INVISIBLE.sub("", name)).split())


def _rows(text: str, size: int) -> Iterator[_Row]:
    number, lines = 1, LINE.findall(INVISIBLE.sub("", "\n".join(text.splitlines())))
    is_csv = any(Columns.of(line.strip().split(","), size) for line in lines[:MOST_HEADINGS])
    for line in lines:
        yield _row(number, _cells(CHAT_STAMP.sub("", line.replace("\n", " ")), is_csv=is_csv))
        number += line.count("\n")


def _cells(line: str, *, is_csv: bool) -> list[str]:
    """A comma is weaker than a cell's edge, unless labels or quotes show that it is one."""
    for delimiter in "\t;|," if is_csv or '",' in line or ',"' in line else "\t;|":
        if delimiter in line.strip():
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
            return [tidy(cell) for cell in cells]
    return [_trimmed(tidy(cell)) for cell in line.split("\t")]


def _row(number: int, cells: list[str]) -> _Row:
    is_numbered = False
    for index, cell in enumerate(cells):
        name, numbers = NUMBERING.subn("", BULLETS.sub("", cell))
        is_number = len(cells) > 1 and NUMBER_CELL.fullmatch(name)
        is_numbered = is_numbered or bool(numbers or is_number)
        if not is_number and any(map(str.isalnum, name)):
            rest = cells[index + 1 :]
            while rest and not rest[-1]:
                rest.pop()
            return _Row(number, cells, [BULLETS.sub("", name), *rest], is_numbered)
    return _Row(number, cells, [], is_numbered)


def _without_bare_numbers(rows: list[_Row]) -> list[_Row]:
    """They are numbering if most lines have one, and they begin by counting."""
    found = (BARE_NUMBER.match(row.cells[0]) for row in rows if not row.is_numbered)
    numbers = [int(each[1]) for each in found if each]
    if 2 * len(numbers) <= len(rows):
        return rows
    if numbers[:2] != [1, 2] and numbers[:3] != [numbers[0] + step for step in range(3)]:
        return rows
    return [row if row.is_numbered else _without_bare_number(row) for row in rows]


def _without_bare_number(row: _Row) -> _Row:
    first, numbers = BARE_NUMBER.subn("", row.cells[0])
    return replace(row, cells=[first, *row.cells[1:]], is_numbered=bool(numbers))


def _names_under(columns: Columns, cells: Sequence[str], size: int) -> Names | None:
    """None for a line that does not fit the labels, such as one that was added by hand."""
    if len(cells) == 1 or any(cells[len(columns.labels) :]):
        return None
    given, surnames = columns.under(Label.PLAYER, cells), columns.under(Label.SURNAME, cells)
    whole = (" ".join(parts).strip() for parts in zip_longest(given, surnames, fillvalue=""))
    team, club = (" ".join(columns.under(each, cells)).strip() for each in (Label.TEAM, Label.CLUB))
    team = "" if NUMBER_CELL.fullmatch(team) else team  # "Pair" may head their numbers.
    if players := tuple(filter(None, whole)):
        return Names(players, team, club) if size > 1 else Names(players, club=club or team)
    return replace(_names_in(team, size), club=club) if team else None


def _may_be_pair_and_club(cells: Sequence[str], names: Names, size: int) -> bool:
    return size == 2 and names.players == tuple(cells) and len(_players_in(cells[0], size)) == 2


def _names(cells: Sequence[str], size: int) -> Names:
    filled = [cell for cell in cells if cell]
    if len(filled) == 1:
        return _names_in(filled[0], size)
    if size > 1:
        # All of its players may share a cell, after the team's or before the club's.
        for index, cell in enumerate(filled[:2]):
            players = _players_in(cell, size) if len(filled) < size else _split(SLASH, cell)
            after = filled[index + 1 :]
            if len(players) == size and len(after) <= 1:
                return Names(players, filled[0] if index else "", "".join(after))
    cells = cells if len(cells) <= size + 1 else filled
    if len(cells) > size + 1:
        return Names(tuple(cells))
    players, club = tuple(filter(None, cells[:size])), "".join(cells[size:])
    return replace(_names_in(players[0], size) if len(players) == 1 else Names(players), club=club)


def _names_in(cell: str, size: int) -> Names:
    if size == 1:
        return Names(_split(BETWEEN_SINGLES, cell))
    team, _, rest = cell.partition(": ")
    if len(players := _players_in(rest, size)) == size:
        return Names(players, _trimmed(team))
    players = _players_in(cell, size)
    return Names(players) if len(players) > 1 else Names(team=_trimmed(cell))


def _players_in(text: str, size: int) -> tuple[str, ...]:
    if size > 2 and "," in text and "/" not in text and len(series := _split(SERIES, text)) == size:
        return series
    return next((found for each in SEPARATORS if len(found := _split(each, text)) > 1), (text,))


def _split(separator: re.Pattern[str], text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(_trimmed, separator.split(text))))


def _trimmed(name: str) -> str:
    """Of a stray separator, a chat's marks for bold and italic, and quotes round all of it."""
    name = name.rstrip(" ,/*_").lstrip(" ")
    quoted = QUOTED.fullmatch(name)
    return "".join(quoted.groups("")).strip() if quoted else name
