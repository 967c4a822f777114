"""How a player has stood against par over their latest days, and the chart of it."""

from collections import Counter
from dataclasses import dataclass
from statistics import fmean
from typing import Self

from accounts.models import Player
from leaderboard.par.verdicts import AgainstPar
from matches.charts import Bar, Scale

ATTEMPTS = 30
# The plot, in a viewBox of 0 0 360 140.
LEFT, WIDTH, UP = 34, 320, Scale(70, 10)


@dataclass(frozen=True)
class Trend:
    bars: list[Bar[AgainstPar]]  # The oldest first.
    most: int  # The lead of the tallest.

    @classmethod
    def of(cls, player: Player) -> Self | None:
        finished = player.attempts.filter(
            finished_at__isnull=False, challenge__day__isnull=False, challenge__par__isnull=False
        )
        latest = finished.select_related("challenge__par").order_by("-pk")[:ATTEMPTS]
        compared = [AgainstPar(each, each.challenge.par) for each in list(latest)[::-1]]
        if not compared:
            return None
        most, bars = max(1, *(abs(each.lead) for each in compared)), []
        for place, against in enumerate(compared):
            height = UP.over(0, most).length(against.lead)
            rise = {"above": height, "level": height // 2, "below": 0}[against.side]
            bars.append(Bar(LEFT + WIDTH * place // ATTEMPTS, UP.start - rise, height, against))
        return cls(bars, most)

    @property
    def sides(self) -> dict[str, int]:
        counted = Counter(bar.item.side for bar in self.bars)
        return {side: counted[side] for side in ("above", "level", "below")}

    @property
    def mean_lead(self) -> int:
        return round(fmean(bar.item.lead for bar in self.bars))
