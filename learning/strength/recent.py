"""A player's latest judged matches. A fixed number are read, so the figure follows their play."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from accounts.models import Player
from games.skill import Evidence
from games.skill.habits import Trend
from learning.models import Performance
from learning.strength.level import Strength

TABLE_SIZES = (2, 4)
IN_THE_FIGURE = 20
READ = 60
FEWEST_TO_COMPARE = 3  # On each side.


class Change(NamedTuple):
    trend: Trend
    earlier: Strength
    later: Strength


@dataclass(frozen=True)
class Recent:
    """At one size of table, since each has a scale of its own."""

    players: int
    matches: list[Performance]  # The newest first.

    @property
    def in_the_figure(self) -> list[Performance]:
        return self.matches[:IN_THE_FIGURE]

    @cached_property
    def strength(self) -> Strength | None:
        return self.strength_in(self.in_the_figure)

    @cached_property
    def change(self) -> Change | None:
        """The latest matches against those before. It is a trend only if it is beyond chance."""
        split = min(IN_THE_FIGURE, len(self.matches) // 2)
        later, earlier = map(self.strength_in, (self.matches[:split], self.matches[split:]))
        if split < FEWEST_TO_COMPARE or not (earlier and later):
            return None
        gain = later.score - earlier.score
        if abs(gain) <= math.hypot(earlier.interval, later.interval):
            return Change(Trend.STEADY, earlier, later)
        return Change(Trend.BETTER if gain > 0 else Trend.WORSE, earlier, later)

    @property
    def history(self) -> list[Strength]:
        """The figure as it stood after each match, as far back as was read, the oldest first."""
        is_cut_short = len(self.matches) == READ
        ages = range(READ - IN_THE_FIGURE + 1 if is_cut_short else len(self.matches))
        stood = (self.strength_in(self.matches[age : age + IN_THE_FIGURE]) for age in ages)
        return [*filter(None, stood)][::-1]

    def strength_in(self, matches: Sequence[Performance]) -> Strength | None:
        return Strength.of(evidence_in(matches), self.players)


def evidence_in(matches: Sequence[Performance]) -> Evidence:
    return sum((match.of_strength for match in matches), Evidence())


def at_each_table(player: Player) -> list[Recent]:
    """Those at which they have a figure, the one where they played last coming first."""
    judged = player.performances.filter(counts=True, hands_with_choices__gt=0)
    latest = judged.select_related("seat__match").order_by("-ended_at", "-seat_id")
    tables = (Recent(size, list(latest.filter(players=size)[:READ])) for size in TABLE_SIZES)
    with_a_figure = [recent for recent in tables if recent.strength]
    return sorted(with_a_figure, key=lambda each: each.matches[0].ended_at or 0, reverse=True)
