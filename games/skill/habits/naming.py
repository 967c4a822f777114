"""Which habits a player is told of, and which way each is going."""

import math
from enum import StrEnum
from functools import partial
from typing import Final, NamedTuple

from games.skill.habits.rules import Habit
from games.skill.habits.tally import Tally

MOST_NAMED: Final = 3
# Lapses in a hand, for two and in pairs. Hard's search finds good cards that a glance takes for
# lapses, so each is near or above its own rate, which `benchmarks.habits` prints. Where it has
# none, two lapses in ten matches are enough if the chance seldom comes, and otherwise three.
EXCUSED: Final = {
    Habit.WASTING_TRUMPS: (0.11, 0.008),
    Habit.HOARDING_TRUMPS: (0.045, 0.008),
    Habit.LEADING_POINTS: (0.1, 0.008),
    Habit.FEEDING: (0.045, 0.008),
    Habit.NOT_BANKING: (0.04, 0.008),
    Habit.NOT_LOADING: (0.003, 0.003),
    Habit.LAST_DRAW: (0.003, 0.003),
    Habit.ENDING: (0.003, 0.04),
}
FEWEST_HANDS_EXCUSED: Final = 20  # One bad hand must not make a habit.
CLEAR: Final = 4.0  # The log of the Poisson likelihood ratio, of the player's rate to that excused.
LAPSES_TO_BE_HALF_SURE: Final = 20  # Of a habit's cost.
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
    clear = [habit for habit in Habit if tally.cost(habit) and _is_clear(tally, habit)]
    dearest = sorted(clear, key=partial(_sure_cost, tally), reverse=True)[:MOST_NAMED]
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
    """Whether there are so many lapses that a flawless player would hardly ever seem to have."""
    for_two, in_pairs = EXCUSED[habit]
    rate = for_two + (in_pairs - for_two) * tally.in_pairs / max(tally.hands, 1)
    lapses, excused = tally.lapses[habit], rate * max(tally.hands, FEWEST_HANDS_EXCUSED)
    if lapses <= max(excused, 1):
        return False
    return lapses * math.log(lapses / excused) - lapses + excused >= CLEAR


def _sure_cost(tally: Tally, habit: Habit) -> float:
    """Marked down while its lapses are few, so that bad moments do not outrank a steady loss."""
    lapses = tally.lapses[habit]
    return tally.cost(habit) * lapses / (lapses + LAPSES_TO_BE_HALF_SURE)
