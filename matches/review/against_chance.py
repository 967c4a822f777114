"""The good cards that a player has been dealt, against what chance would give."""

import math
from dataclasses import dataclass

from accounts.models import Player
from games.analysis.verdicts import STANDARD_ERRORS_IN_95
from matches.charts import Scale
from matches.review.models import KIND_NAMES, DealtTally

GAUGE = Scale(8, 192, low=-4, high=4)  # In standard deviations.


@dataclass(frozen=True)
class DealtRow:
    tally: DealtTally

    @property
    def usual(self) -> tuple[int, int]:
        """The range in which about 19 fair runs in 20 fall."""
        margin = STANDARD_ERRORS_IN_95 * math.sqrt(self.tally.variance)
        return max(0, round(self.tally.expected - margin)), round(self.tally.expected + margin)

    @property
    def is_usual(self) -> bool:
        least, most = self.usual
        return least <= self.tally.dealt <= most

    @property
    def gauge(self) -> dict[str, int]:
        least, most = (self._place(count) for count in self.usual)
        return {"start": least, "width": most - least, "mark": self._place(self.tally.dealt)}

    def _place(self, count: int) -> int:
        return GAUGE.at((count - self.tally.expected) / math.sqrt(self.tally.variance))


def dealt_rows(player: Player) -> list[DealtRow]:
    tallies = {tally.kind: tally for tally in player.dealt.all()}
    return [DealtRow(tallies[kind]) for kind in KIND_NAMES if kind in tallies]
