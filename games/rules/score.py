"""The Briscola score of a two-handed match to two hands."""

from dataclasses import dataclass
from typing import Final

from games.rules.standing import HALF_THE_POINTS, Standing

PER_HAND_WON: Final = 50
PER_HAND_DENIED: Final = 50
FOR_THE_MATCH: Final = 100


@dataclass(frozen=True, slots=True)
class Score:
    hands_won: int  # 50 for each hand you win,
    hands_denied: int  # 50 for each hand by which the other side falls short of two,
    match_won: int  # 100 if you win the match,
    margin: int  # and your points above 60 in each hand you win.

    @property
    def total(self) -> int:
        return self.hands_won + self.hands_denied + self.match_won + self.margin


def briscola_score(standing: Standing, side: int = 0) -> Score | None:
    """A side's score, or None where the formula does not apply.

    >>> from games.rules import Game, Variant
    >>> briscola_score(Standing(Variant(Game.BRISCOLA), [(70, 50), (65, 55)])).total
    315
    """
    return match_score(standing, side) if standing.variant.is_scored else None


def match_score(standing: Standing, side: int = 0) -> Score:
    """The formula itself, for either game. An unfinished match counts as resigned."""
    if standing.winner is None:
        standing = Standing(standing.variant, standing.points, resigned=side)
    won, (_, other_side) = standing.hands_won, standing.variant.sides_from(side)
    return Score(
        hands_won=PER_HAND_WON * won[side],
        hands_denied=PER_HAND_DENIED * (standing.variant.length - won[other_side]),
        match_won=FOR_THE_MATCH if standing.winner == side else 0,
        margin=sum(max(0, points[side] - HALF_THE_POINTS) for points in standing.points),
    )
