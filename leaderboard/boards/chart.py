"""The geometry of the chart of a day's scores."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

# The formula gives 0, or 51 to 110, for a match lost, and 252 to 420 for a match won.
BANDS = (0, 50, 70, 90, *range(250, 391, 20))
BAND_ENDS = (0, 69, 89, 110, *range(269, 390, 20), 420)
FIRST_WINNING_BAND = BANDS.index(250)

STEP, GAP_BEFORE_WINS = 27, 16
BASELINE, TALLEST, SHORTEST = 112, 92, 2


@dataclass(frozen=True)
class Bar:
    low: int
    high: int
    players: int
    is_mine: bool
    is_par: bool
    x: int
    height: int

    @property
    def y(self) -> int:
        return BASELINE - self.height


def bars(scores: Mapping[str, int], my_score: int | None, par: int | None) -> list[Bar]:
    players: Counter[int] = Counter()
    for score, count in scores.items():
        players[_band(int(score))] += count
    most = max(players.values(), default=1)
    return [
        Bar(
            low,
            high,
            players[band],
            is_mine=my_score is not None and _band(my_score) == band,
            is_par=par is not None and _band(par) == band,
            x=STEP * band + STEP // 2 + (GAP_BEFORE_WINS if band >= FIRST_WINNING_BAND else 0),
            height=max(SHORTEST, TALLEST * players[band] // most),
        )
        for band, (low, high) in enumerate(zip(BANDS, BAND_ENDS, strict=True))
    ]


def _band(score: int) -> int:
    return bisect_right(BANDS, score) - 1
