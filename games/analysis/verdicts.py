"""What the analysis finds, and how it is graded. Chances are in percentage points.

Chiamata is judged in game points, on the same scale: a defender's -1 and +1 stand at 0 and 100.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from operator import getitem
from typing import Final, NamedTuple, Self

from games.bots.reasons import Reason
from games.rules import AnyMove, Variant
from games.rules.standing import lead_of

# A loss counts only beyond this many standard errors, which a sound move passes once in 160.
CLEAR_OF_NOISE: Final = 2.5
STANDARD_ERRORS_IN_95: Final = 1.96
EVEN: Final = 50.0
GAME_POINT: Final = 50.0

# One slip in an ending costs 100, and should not outweigh a whole match.
HEAVIEST_LOSS: Final = 30.0
LOSS_THAT_HALVES_ACCURACY: Final = 3.0
BEST_WITH_AN_ERROR: Final = 99.0  # Or a long match would round up to 100.


class Grade(StrEnum):
    SOUND = "sound"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


LEAST_LOSS: Final = {Grade.BLUNDER: 20, Grade.MISTAKE: 10, Grade.INACCURACY: 3}


@dataclass(frozen=True, slots=True)
class Estimate:
    mean: float = 0
    noise: float = 0  # Its standard error.

    def __add__(self, other: Self) -> "Estimate":
        """The sum of two estimates from separate samples."""
        return Estimate(self.mean + other.mean, math.hypot(self.noise, other.noise))

    def __neg__(self) -> "Estimate":
        return Estimate(-self.mean, self.noise)

    @property
    def margin(self) -> float:
        """Half its 95% interval."""
        return STANDARD_ERRORS_IN_95 * self.noise


@dataclass(frozen=True, slots=True, kw_only=True)
class Verdict:
    index: int  # Of the move in its hand.
    seat: int
    played: AnyMove
    chance: float  # Of winning the hand after this move, a tie counting half.
    better: AnyMove | None = None  # The rival that it was measured against.
    loss: Estimate = Estimate()  # Against that rival; negative if the move played did better.
    reason: Reason | None = None  # For the rival.
    # Against each remaining move. Most had only the first look, and so decide no grade.
    other_losses: tuple[tuple[AnyMove, Estimate], ...] = ()
    mattered: bool = True  # False if the move was forced, or the hand was already decided.
    exact: bool = False
    points_lost: int = 0  # Card points, known only when it is exact.

    @property
    def grade(self) -> Grade:
        if self.loss.mean <= CLEAR_OF_NOISE * self.loss.noise:
            return Grade.SOUND
        as_shown = round(self.loss.mean)
        reached = (grade for grade, least in LEAST_LOSS.items() if as_shown >= least)
        return next(reached, Grade.SOUND)


@dataclass(frozen=True, slots=True)
class Split:
    """A side's result, as what it got beyond an even chance, and where it came from."""

    result: float = 0
    own: Estimate = Estimate()
    partner: Estimate = Estimate()
    opponents: Estimate = Estimate()

    def __add__(self, other: Self) -> "Split":
        return Split(
            self.result + other.result,
            self.own + other.own,
            self.partner + other.partner,
            self.opponents + other.opponents,
        )

    @property
    def play(self) -> Estimate:
        return self.own + self.partner + self.opponents

    @property
    def luck(self) -> Estimate:
        """What nobody's decisions account for."""
        return Estimate(self.result) + -self.play


@dataclass(frozen=True, slots=True)
class HandAnalysis:
    points: tuple[int, ...]  # The hand's result, by side.
    verdicts: tuple[Verdict, ...]  # For the seats that were asked about.
    edges: tuple[Estimate, ...]  # By seat: what its moves gained on those of Hard's policy.

    def verdicts_of(self, seat: int) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.seat == seat]

    def split(self, variant: Variant, seat: int) -> Split:
        side = variant.side_of(seat)
        others = [(variant.side_of(n), edge) for n, edge in enumerate(self.edges) if n != seat]
        if len(variant.sides) > 2:
            others = []
        return Split(
            result=outcome(variant, self.points, side) - stakes_of(variant).even,
            own=self.edges[seat],
            partner=sum((edge for theirs, edge in others if theirs == side), Estimate()),
            opponents=-sum((edge for theirs, edge in others if theirs != side), Estimate()),
        )


class Stakes(NamedTuple):
    """What a hand is played for, on the scale of chances."""

    result_of: Callable[[Sequence[int], int], int]  # 1 for a plain win, and -1 for a plain loss.
    even: float  # What an equal player expects.
    reach: int  # The largest result that a chart shows.
    end_with_a_win: bool  # Whether nothing more is at stake once a side cannot be caught.


def stakes_of(variant: Variant) -> Stakes:
    if variant.is_chiamata:
        return Stakes(getitem, EVEN, reach=2, end_with_a_win=False)
    return Stakes(_sign_of_lead, 100 / len(variant.sides), reach=1, end_with_a_win=True)


def _sign_of_lead(points: Sequence[int], side: int) -> int:
    lead = lead_of(points, side)
    return (lead > 0) - (lead < 0)


def outcome(variant: Variant, result: Sequence[int], side: int) -> float:
    """The chance of winning a hand that is decided: 100, 0, or 50 for a tie."""
    return EVEN + GAME_POINT * stakes_of(variant).result_of(result, side)


def accuracy(verdicts: Iterable[Verdict]) -> float | None:
    """From 0 to 100, by the mean loss of the moves that mattered; None if none did.

    Losses keep their sign until they are averaged, so that their noise cancels. An error is
    more than noise, though, and nothing makes up for it.
    """
    judged = [
        (min(each.loss.mean, HEAVIEST_LOSS), each.grade) for each in verdicts if each.mattered
    ]
    if not judged:
        return None
    in_errors = sum(loss for loss, grade in judged if grade != Grade.SOUND)
    lost = max(in_errors, sum(loss for loss, _ in judged))
    score = 100 * math.pow(0.5, lost / len(judged) / LOSS_THAT_HALVES_ACCURACY)
    return min(score, BEST_WITH_AN_ERROR) if in_errors else score
