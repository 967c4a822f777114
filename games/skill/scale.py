"""From evidence to a score: the percentage of hands that such play would win against Medium.

A tie counts half. In pairs it is the score of two partners who both play so, against two Mediums.
"""

import math
from typing import Final, NamedTuple

import numpy as np

from games.bots import Level
from games.skill.evidence import Evidence
from games.skill.fitted import Scale, fitted_for

Z_95: Final = 1.96
# Before any is seen, a player is taken for Medium, on the strength of this much of a hand.
HANDS_PRESUMED: Final = 0.5
# Likewise, their costs are taken to vary by this much, as if so many choices had shown it.
DEVIATION_PRESUMED: Final = 0.09
CHOICES_PRESUMED: Final = 2
# A hand's choices are not independent, and players who were not fitted on err more.
WIDENING: Final = 1.15

# By players: the share of the policy's choices that lies between that of Hard itself, which
# searches, and those of strong programs that learned apart from it.
MOST_IN_COMMON: Final = {2: 0.85, 4: 0.78}
BEYOND_DOUBT: Final = 2.5  # In standard errors.


class Estimate(NamedTuple):
    score: float
    interval: float  # Half the width of its 95% interval.


def estimate(evidence: Evidence, players: int) -> Estimate | None:
    """At a table of so many. It is None until there is a choice to judge."""
    return estimate_on(fitted_for(players).scale, evidence) if evidence.choices else None


def estimate_on(scale: Scale, evidence: Evidence) -> Estimate:
    by_situation = np.array([scale.slopes, evidence.counts, evidence.costs, evidence.squares])
    slopes, counts, costs, squares = by_situation[:, by_situation[1] > 0]
    # The situations that were met speak for any that were not.
    slopes *= sum(scale.slopes) / slopes.sum()
    trust = evidence.hands / (evidence.hands + HANDS_PRESUMED)
    share = (1 + math.tanh(trust * (scale.flawless - slopes @ (costs / counts)) / 2)) / 2

    scatter = squares - costs**2 / counts + CHOICES_PRESUMED * DEVIATION_PRESUMED**2
    variances = scatter / (counts - 1 + CHOICES_PRESUMED) / counts
    by_chance = 100 * share * (1 - share) * math.sqrt(slopes**2 @ variances)
    return Estimate(100 * share, Z_95 * WIDENING * math.hypot(by_chance, scale.model_error))


def anchors(players: int) -> dict[Level, float]:
    """Where the computer's levels stand on the scale, at a table of so many."""
    scale = fitted_for(players).scale
    return {Level.EASY: scale.easy, Level.MEDIUM: 50.0, Level.HARD: scale.hard}


def plays_as_hard(evidence: Evidence, players: int) -> bool:
    """Whether the moves are Hard's clearly more often than a strong player's own would be."""
    share = MOST_IN_COMMON[players]
    expected = share * evidence.choices
    return evidence.as_hard > expected + BEYOND_DOUBT * math.sqrt(expected * (1 - share))
