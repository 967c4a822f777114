"""A list's title and its columns' labels, in any of the site's languages."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Self

MOST_HEADINGS = 5

# One of these makes a title.
TITLE_WORDS = """
    tournament championship entries entrants participants list
    torneo campeonato inscritos inscriptos inscripciones participantes lista listado
    campionato iscritti iscritte iscrizioni partecipanti elenco
"""
SMALL_WORDS = "a b c and y e of de del di della the la le los las i first second"


class Label(Enum):
    """Its words are also in such names as "Team Rocket", so they count only by themselves.

    Of two in one cell the earlier wins: "Team name" labels a team.
    """

    UNWANTED = """
        n no nº nr number phone email paid notes timestamp número teléfono correo pagado notas
        numero telefono cellulare pagato note
    """
    CLUB = "club peña circolo società"
    TEAM = """
        pair pairs team teams entry pareja parejas equipo equipos trío tríos
        coppia coppie squadra squadre terna terne
    """
    PLAYER = """
        name names player players partner nombre nombres jugador jugadora jugadores compañero
        nome nomi giocatore giocatrice giocatori compagno
    """
    SURNAME = "surname apellido apellidos cognome"


@dataclass(frozen=True)
class Columns:
    """What a row of labels says is in each cell."""

    labels: tuple[Label | None, ...]

    @classmethod
    def of(cls, cells: Sequence[str], size: int) -> Self | None:
        """None unless the labels leave no doubt. One that is unknown might be the club's."""
        labels = tuple(_label(cell) if cell else Label.UNWANTED for cell in cells)
        players, surnames = labels.count(Label.PLAYER), labels.count(Label.SURNAME)
        has_names = players == size or (not players and Label.TEAM in labels)
        is_clear = surnames in (0, players) and (Label.CLUB in labels or None not in labels)
        return cls(labels) if len(labels) > 1 and has_names and is_clear else None

    def under(self, label: Label, cells: Sequence[str]) -> list[str]:
        padded = [*cells, *[""] * len(self.labels)]
        return [cell for cell, its in zip(padded, self.labels, strict=False) if its == label]


def count_headings(rows: Sequence[Sequence[str]]) -> int:
    """Each row is a line's cells. Whatever stands above the labels is a heading too.

    >>> count_headings([["San Roque"], ["Jugador 1", "Jugador 2"], ["Team Rocket"]])
    2
    """
    count = 0
    for number, cells in enumerate(rows[:MOST_HEADINGS], 1):
        labels = [cell for cell in cells if _label(cell)]
        if len(set(labels)) > 1 or (number == count + 1 and _is_title(cells)):
            count = number
    return count


def _is_title(cells: Sequence[str]) -> bool:
    first = cells[0]
    is_numbered_team = _label(first) == Label.TEAM and first[-1].isdigit()  # As "Coppia 1" is.
    has_title_word = not _words(first).isdisjoint(TITLE_WORDS.split())
    return has_title_word or cells[-1].endswith(":") or bool(_label(first) and not is_numbered_team)


def _label(cell: str) -> Label | None:
    words = _words(cell).difference(SMALL_WORDS.split())
    if not words <= {word for label in Label for word in label.value.split()}:
        return None
    return next((label for label in Label if not words.isdisjoint(label.value.split())), None)


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", text.casefold()))
