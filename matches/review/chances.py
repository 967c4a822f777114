"""Every move's chance in an analysed position, told so as to agree with the grade."""

from math import floor
from typing import NamedTuple

from games.analysis.verdicts import Estimate, Verdict
from games.rules import AnyMove, Variant


class Chance(NamedTuple):
    move: AnyMove
    chance: float
    margin: float  # Of its difference from the move played: half a 95% interval.


def chances_of(verdict: Verdict, variant: Variant) -> list[Chance]:
    """The best first.

    The grade rests on the move played and its rival, which were measured afresh. Another move
    that seems to beat both has had less of a look, and the luckiest of several looks too good.
    It is put level with the better of the two, and its margin grows to cover what was seen.
    """
    graded = {verdict.played: Estimate()}
    if verdict.better:
        graded[verdict.better] = verdict.loss
    ceiling = max(loss.mean for loss in graded.values())
    chances = []
    for move, loss in (*graded.items(), *verdict.other_losses):
        gain = min(loss.mean, ceiling)
        chances.append(
            Chance(move, _chance(verdict, gain, variant), loss.margin + loss.mean - gain)
        )
    return sorted(chances, key=lambda each: -each.chance)


def _chance(verdict: Verdict, gain: float, variant: Variant) -> float:
    if variant.is_chiamata:  # Game points, which have no such bounds.
        return verdict.chance + gain
    # Each is rounded as it is printed, so that two figures differ by just the stated loss.
    return min(max(floor(verdict.chance + 0.5) + floor(gain + 0.5), 0), 100)
