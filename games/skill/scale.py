"""From evidence to a score: the percentage of hands that such play would win against Medium."""

import math
from typing import Final, NamedTuple

from games.bots import Level
from games.skill.evidence import Evidence

# The log-odds of the score, as a straight line in the mean loss of a choice.
FLAWLESS: Final = 1.0
SLOPE: Final = 75.0
DEVIATION_OF_A_HAND: Final = 0.7
MODEL_ERROR: Final = 0.08
Z_95: Final = 1.96

CHOICES_TO_TELL_A_COPY: Final = 100
SHARE_OF_A_COPY: Final = 0.93


class Estimate(NamedTuple):
    score: float
    interval: float  # Half the width of its 95% interval.


def estimate(evidence: Evidence, players: int) -> Estimate | None:
    """At a table of so many. It is None until there is a choice to judge."""
    if not evidence.choices:
        return None
    share = 1 / (1 + math.exp(SLOPE * evidence.loss / evidence.choices - FLAWLESS))
    error = math.hypot(DEVIATION_OF_A_HAND / math.sqrt(evidence.hands), MODEL_ERROR)
    return Estimate(100 * share, 100 * Z_95 * error * share * (1 - share))


def anchors(players: int) -> dict[Level, float]:
    """Where the computer's levels stand on the scale, at a table of so many."""
    return {Level.EASY: 28.0, Level.MEDIUM: 50.0, Level.HARD: 73.0}


def plays_as_hard(evidence: Evidence) -> bool:
    """Whether the moves are Hard's more often than a strong player's own would be."""
    has_enough = evidence.choices >= CHOICES_TO_TELL_A_COPY
    return has_enough and evidence.as_hard >= SHARE_OF_A_COPY * evidence.choices
