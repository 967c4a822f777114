"""The two sections that the review gives to a profile."""

import math
from dataclasses import dataclass
from statistics import fmean

from accounts.models import Player
from games.analysis.verdicts import STANDARD_ERRORS_IN_95
from matches.charts import ACROSS, UP, Line, Scale, line_through
from matches.review.models import KIND_NAMES, Accuracy, DealtTally

TREND_LENGTH = 30
FEWEST_TO_COMPARE = 6
GAUGE = Scale(8, 192, low=-4, high=4)  # In standard deviations.


@dataclass(frozen=True)
class Trend:
    accuracies: list[Accuracy]  # Oldest first.

    @property
    def line(self) -> Line[float]:
        percents = [each.percent for each in self.accuracies]
        return line_through(percents, ACROSS.over(-0.5, len(percents) - 0.5), UP)

    @property
    def mean(self) -> float:
        return fmean(each.percent for each in self.accuracies)

    @property
    def halves(self) -> tuple[int, int] | None:
        """The means of the older and of the newer matches."""
        if len(self.accuracies) < FEWEST_TO_COMPARE:
            return None
        percents = [each.percent for each in self.accuracies]
        middle = len(percents) // 2
        return round(fmean(percents[:middle])), round(fmean(percents[middle:]))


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


def accuracy_trend(player: Player) -> Trend | None:
    accuracies = Accuracy.objects.filter(seat__player=player).select_related("seat__match")
    newest = list(accuracies.order_by("-seat_id")[:TREND_LENGTH])
    return Trend(newest[::-1]) if newest else None


def dealt_rows(player: Player) -> list[DealtRow]:
    tallies = {tally.kind: tally for tally in player.dealt.all()}
    return [DealtRow(tallies[kind]) for kind in KIND_NAMES if kind in tallies]
