"""The scale on which a player stands among the computer's levels, and the chart of their figure."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from games.cast import CAST, PORTRAIT_OF
from games.names import LEVEL_NAMES
from games.rules import Game
from games.skill import anchors
from learning.strength.level import Strength
from matches.charts import UP, Line, Point, Scale, line_through

ALONG = Scale(0, 100, low=5, high=82)  # In percent of the scale's width.
ACROSS = Scale(64, 350)  # With room for the levels' names.
FEWEST_TO_CHART = 3
MARGIN = 6  # Beyond the outer levels.


class Post(NamedTuple):
    name: str
    portrait: str
    score: int
    x: int


@dataclass(frozen=True)
class Gauge:
    posts: list[Post]
    strength: Strength | None

    @classmethod
    def of(cls, strength: Strength | None, players: int, game: Game) -> Self:
        cast = CAST[game.family]
        posts = [
            Post(str(LEVEL_NAMES[level]), PORTRAIT_OF[cast[level][0]], round(at), ALONG.at(at))
            for level, at in anchors(players).items()
        ]
        return cls(posts, strength)

    @property
    def mark(self) -> dict[str, int] | None:
        if self.strength is None:
            return None
        start, end = ALONG.at(self.strength.low), ALONG.at(self.strength.high)
        return {"x": ALONG.at(self.strength.score), "start": start, "width": end - start}


@dataclass(frozen=True)
class Chart:
    line: Line[float]
    band: Line[float]  # Around the intervals.
    levels: list[Point[str]]

    @classmethod
    def of(cls, history: list[Strength]) -> Self | None:
        if len(history) < FEWEST_TO_CHART:
            return None
        levels, scores = anchors(history[0].players), [each.score for each in history]
        shown = [*levels.values(), *scores]
        up = UP.over(min(shown) - MARGIN, max(shown) + MARGIN)
        across = ACROSS.over(0, len(history) - 1)
        above = line_through((each.high for each in history), across, up)
        below = line_through((each.low for each in history), across, up)
        return cls(
            line_through(scores, across, up),
            Line([*above.points, *reversed(below.points)]),
            [Point(ACROSS.start, up.at(at), str(LEVEL_NAMES[each])) for each, at in levels.items()],
        )
