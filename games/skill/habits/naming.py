"""Which habits a player is told of, and which way each is going."""

import math
from enum import StrEnum
from typing import Final, NamedTuple

from games.skill.habits.rules import Habit
from games.skill.habits.tally import Tally

MOST_NAMED: Final = 3
FEWEST_LAPSES: Final = 3
EXCUSED: Final = 0.1  # Lapses in a hand.
ERRORS_TO_BE_CLEAR: Final = 3.0
ERRORS_TO_BE_A_TREND: Final = 2.0


class Finding(NamedTuple):
    habit: Habit
    cost: float  # The hands in 100 that it loses.
    lapses: int


class Trend(StrEnum):
    BETTER = "better"
    STEADY = "steady"  # Or too soon to tell.
    WORSE = "worse"


def costliest(tally: Tally) -> list[Finding]:
    """Three at most of those whose evidence is clear, the dearest first."""
    clear = [habit for habit in Habit if _is_clear(tally, habit)]
    dearest = sorted(clear, key=tally.cost, reverse=True)[:MOST_NAMED]
    return [Finding(habit, tally.cost(habit), tally.lapses[habit]) for habit in dearest]


def trend(habit: Habit, earlier: Tally, later: Tally) -> Trend:
    """Whether the later hands have more or less than their share of the lapses, beyond chance."""
    lapses = earlier.lapses[habit] + later.lapses[habit]
    share = later.hands / max(earlier.hands + later.hands, 1)
    surplus = later.lapses[habit] - share * lapses
    if abs(surplus) <= ERRORS_TO_BE_A_TREND * math.sqrt(lapses * share * (1 - share)):
        return Trend.STEADY
    return Trend.WORSE if surplus > 0 else Trend.BETTER


def _is_clear(tally: Tally, habit: Habit) -> bool:
    excused = EXCUSED * tally.hands
    return tally.lapses[habit] >= max(FEWEST_LAPSES, excused + ERRORS_TO_BE_CLEAR * excused**0.5)
