"""The computer players' names and faces: three for each level in each game's country."""

from collections.abc import Collection

from django.utils.text import slugify

from games.bots import Level
from games.rules import Game

CAST = {
    Game.BRISCA: {
        Level.EASY: ("Lola", "Nico", "Pili"),
        Level.MEDIUM: ("Paco", "Carmen", "Andrés"),
        Level.HARD: ("Amparo", "Ramiro", "Elvira"),
    },
    Game.BRISCOLA: {
        Level.EASY: ("Nina", "Tonio", "Mimì"),
        Level.MEDIUM: ("Peppe", "Rosa", "Salvo"),
        Level.HARD: ("Assunta", "Gennaro", "Ettore"),
    },
}
PORTRAIT_OF = {
    name: slugify(name) for levels in CAST.values() for names in levels.values() for name in names
}


def character(game: Game, level: Level, chance: int, taken: Collection[str]) -> str:
    """A name that nobody at the table has: of that level, while there is one.

    >>> character(Game.BRISCA, Level.MEDIUM, 3, taken=["paco"])
    'Carmen'
    """
    cast = CAST[game.family]
    names, folded = cast[level], {name.casefold() for name in taken}
    in_turn = [names[(chance + step) % len(names)] for step in range(len(names))]
    others = (name for each in reversed(Level) for name in cast[each])
    return min([*in_turn, *others], key=lambda name: name.casefold() in folded)
