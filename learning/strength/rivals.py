"""A player's record against each of the computer's characters."""

from typing import NamedTuple

from games.cast import CAST, PORTRAIT_OF
from games.names import LEVEL_NAMES
from learning.models import Totals


class Rival(NamedTuple):
    name: str
    portrait: str
    level: str
    won: int
    lost: int

    @property
    def mood(self) -> str:
        return "glad" if self.lost > self.won else "calm"


def rivals_in(totals: Totals) -> list[Rival]:
    """Those whom they have met, from Easy to Hard."""
    return [
        Rival(name, PORTRAIT_OF[name], str(level_name), *totals.characters[name])
        for level, level_name in LEVEL_NAMES.items()
        for cast in CAST.values()
        for name in cast[level]
        if name in totals.characters
    ]
