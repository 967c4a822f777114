"""How a player has stood against par over their latest days, and the chart of it."""

from collections import Counter
from dataclasses import dataclass
from statistics import fmean
from typing import Self

from accounts.models import Player
from leaderboard.models import Attempt
from leaderboard.par.verdicts import AgainstPar

ATTEMPTS = 30
# The plot, in a viewBox of 0 0 360 140.
LEFT, WIDTH, PAR_Y, TALLEST, SHORTEST = 34, 320, 70, 60, 2


@dataclass(frozen=True)
class Bar:
    attempt: Attempt
    against: AgainstPar
    x: int
    height: int

    @property
    def y(self) -> int:
        rise = {"above": self.height, "level": self.height // 2, "below": 0}
        return PAR_Y - rise[self.against.side]


@dataclass(frozen=True)
class Trend:
    bars: list[Bar]  # The oldest first.
    most: int  # The lead of the tallest.

    @classmethod
    def of(cls, player: Player) -> Self | None:
        finished = player.attempts.filter(
            finished_at__isnull=False, challenge__day__isnull=False, challenge__par__isnull=False
        )
        latest = finished.select_related("challenge__par").order_by("-pk")[:ATTEMPTS]
        compared = {each: AgainstPar(each, each.challenge.par) for each in list(latest)[::-1]}
        if not compared:
            return None
        most = max(1, *(abs(each.lead) for each in compared.values()))
        bars = [
            Bar(
                attempt,
                against,
                x=LEFT + WIDTH * place // ATTEMPTS,
                height=max(SHORTEST, TALLEST * abs(against.lead) // most),
            )
            for place, (attempt, against) in enumerate(compared.items())
        ]
        return cls(bars, most)

    @property
    def sides(self) -> dict[str, int]:
        counted = Counter(bar.against.side for bar in self.bars)
        return {side: counted[side] for side in ("above", "level", "below")}

    @property
    def mean_lead(self) -> int:
        return round(fmean(bar.against.lead for bar in self.bars))
