"""The mistakes that a player keeps making, found among the choices that their strength is from."""

from games.skill.habits.lapses import Lapse, lapses_in
from games.skill.habits.naming import Finding, Trend, costliest, trend
from games.skill.habits.rules import Habit, habit_of
from games.skill.habits.tally import Tally

__all__ = [
    "Finding",
    "Habit",
    "Lapse",
    "Tally",
    "Trend",
    "costliest",
    "habit_of",
    "lapses_in",
    "trend",
]
