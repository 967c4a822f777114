"""The geometry of the chart of a day's scores."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from matches.charts import Bar, Scale

# The formula gives 0, or 51 to 110, for a match lost, and 252 to 420 for a match won.
BANDS = (0, 50, 70, 90, *range(250, 391, 20))
BAND_ENDS = (0, 69, 89, 110, *range(269, 390, 20), 420)
FIRST_WINNING_BAND = BANDS.index(250)

STEP, GAP_BEFORE_WINS = 27, 16
UP = Scale(112, 20)


class Band(NamedTuple):
    low: int
    high: int
    players: int
    is_mine: bool
    is_par: bool


def bars(scores: Mapping[str, int], my_score: int | None, par: int | None) -> list[Bar[Band]]:
    players: Counter[int] = Counter()
    for score, count in scores.items():
        players[_band(int(score))] += count
    up = UP.over(0, max(players.values(), default=1))
    mine, pars = (None if score is None else _band(score) for score in (my_score, par))

    def bar(n: int) -> Bar[Band]:
        x = STEP * n + STEP // 2 + (GAP_BEFORE_WINS if n >= FIRST_WINNING_BAND else 0)
        band = Band(BANDS[n], BAND_ENDS[n], players[n], is_mine=n == mine, is_par=n == pars)
        return Bar(x, up.start - up.length(band.players), up.length(band.players), band)

    return [bar(n) for n in range(len(BANDS))]


def _band(score: int) -> int:
    return bisect_right(BANDS, score) - 1
