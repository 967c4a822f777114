"""The choices in a hand that show a habit, and what each cost."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from games.rules import Card
from games.skill.choices import Choice
from games.skill.habits.rules import Habit, habit_of

LEAST_LOSS: Final = 0.01  # Of the hand. A closer choice is a matter of taste.


@dataclass(frozen=True, slots=True)
class Lapse:
    habit: Habit
    index: int  # Among the hand's moves.
    cost: float  # The chance of the hand that it gave up, 0 to 1.


def lapses_in(choices: Iterable[Choice]) -> tuple[Lapse, ...]:
    return tuple(
        Lapse(habit, choice.index, choice.loss)
        for choice in choices
        if (habit := _habit_in(choice))
    )


def _habit_in(choice: Choice) -> Habit | None:
    played, better = choice.played, choice.best
    if choice.loss < LEAST_LOSS or not (isinstance(played, Card) and isinstance(better, Card)):
        return None
    return habit_of(choice.view, played, better)
