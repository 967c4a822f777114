"""How well somebody plays, how sure we are of it, and what a match changes."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot, sqrt
from statistics import NormalDist
from typing import Final

from openskill.models import ThurstoneMostellerFull

SETTLED_MARGIN: Final = 150

_Z_95: Final = 1.96
# How far a side's showing strays from its points, by hands to win. At even odds an edge counts
# 1.5 times as much over two hands as over one, and 1.875 times over three.
_LUCK: Final = {1: 300, 2: 200, 3: 160}
# How far true strength is taken to wander.
_DRIFT_A_MATCH: Final = 5
_DRIFT_A_DAY: Final = 5
# A seat in pairs decides half as much, so true ratings lie closer together. Given a newcomer's
# deviation, a crowd's ratings spread out by luck and then vouch for one another.
_WIDEST_IN_PAIRS: Final = 150


@dataclass(frozen=True, slots=True)
class Skill:
    points: float
    deviation: float

    @property
    def margin(self) -> float:
        """Half the width of the 95% interval."""
        return _Z_95 * self.deviation

    @property
    def is_settled(self) -> bool:
        return self.margin <= SETTLED_MARGIN

    def after_idle(self, days: float) -> "Skill":
        deviation = sqrt(self.deviation**2 + max(days, 0) * _DRIFT_A_DAY**2)
        return Skill(self.points, min(deviation, NEWCOMER.deviation))


NEWCOMER: Final = Skill(1500, 250)


def after_match(
    own: Skill,
    partners: Sequence[Skill],
    opponents: Sequence[Skill],
    *,
    won: bool,
    hands_to_win: int,
    meetings: int = 0,
) -> Skill:
    """One player's new skill, from everybody's skill before the match.

    `meetings` counts recent rated matches against the same account. They make this one weigh less
    whoever won, since discounting only wins would drag down the better player.
    """
    widest = _WIDEST_IN_PAIRS if partners else NEWCOMER.deviation
    before = Skill(own.points, min(hypot(own.deviation, _DRIFT_A_MATCH), widest))
    model = ThurstoneMostellerFull(
        beta=_LUCK[hands_to_win],
        gamma=lambda *_: 1,  # The default shrinks uncertainty too slowly.
        epsilon=0,  # A match is never drawn.
        tau=1e-6,  # It would blur the anchors too, but at 0 a side of anchors divides by zero.
    )
    sides = [
        [model.rating(skill.points, min(skill.deviation, widest)) for skill in side]
        for side in ([before, *partners], opponents)
    ]
    rated = model.rate(sides, ranks=[0, 1] if won else [1, 0])[0][0]
    # Not openskill's weights: those divide a loser's change where they multiply a winner's.
    weight = 2 / (meetings + 2)
    return Skill(
        before.points + weight * (rated.mu - before.points),
        sqrt(before.deviation**2 + weight * (rated.sigma**2 - before.deviation**2)),
    )


def lead_for(win_rate: float, hands_to_win: int) -> float:
    """The points by which a side is ahead, if it wins this share of its matches."""
    return NormalDist(sigma=sqrt(2) * _LUCK[hands_to_win]).inv_cdf(win_rate)
