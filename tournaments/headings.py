"""Whether a list begins with a title or with its columns' labels, in any of the site's languages."""

import re
from collections.abc import Sequence
from itertools import takewhile

MOST_HEADINGS = 3

# One of these makes a title.
TITLE_WORDS = """
    tournament championship entries entrants participants list
    torneo campeonato inscritos inscriptos inscripciones participantes lista listado
    campionato iscritti iscritte iscrizioni partecipanti elenco
"""
# These are also in such names as "Team Rocket", so they count only with nothing else beside them.
LABEL_WORDS = """
    name names surname player players partner pair pairs team teams club entry number
    nombre nombres apellido apellidos jugador jugadora jugadores pareja parejas compañero equipo
    equipos peña número trío tríos
    nome nomi cognome giocatore giocatrice giocatori coppia coppie compagno squadra squadre circolo
    società numero terna terne
"""
SMALL_WORDS = "a b c n no nº nr and y e of de del di della the la le los las i first last second"


def count_headings(rows: Sequence[Sequence[str]]) -> int:
    """Each row is a line's cells.

    >>> count_headings([["Torneo de San Roque"], ["Jugador 1", "Jugador 2"], ["Team Rocket"]])
    2
    """
    return len(list(takewhile(_is_heading, rows[:MOST_HEADINGS])))


def _is_heading(cells: Sequence[str]) -> bool:
    if cells[-1].endswith(":") or set(_words(cells[0])) & set(TITLE_WORDS.split()):
        return True
    first_cells = " ".join(cells[:2])
    words = [word for word in _words(first_cells) if word not in SMALL_WORDS.split()]
    is_numbered_team = (
        len(words) == len(cells) == 1 and first_cells[-1].isdigit()
    )  # As "Coppia 1" is.
    return bool(words) and set(words) <= set(LABEL_WORDS.split()) and not is_numbered_team


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.casefold())
