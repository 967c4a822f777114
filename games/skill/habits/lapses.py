"""The choices in a hand that show a habit, and what each cost."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.rules import Card
from games.skill.choices import Choice
from games.skill.habits.mistakes import mistake_in
from games.skill.habits.rules import Habit, habit_of


@dataclass(frozen=True, slots=True)
class Lapse:
    habit: Habit
    index: int  # Among the hand's moves.
    cost: float  # The chance of the hand that it gave up, 0 to 1. With luck it was nothing.


def lapses_in(choices: Iterable[Choice]) -> tuple[Lapse, ...]:
    return tuple(filter(None, map(_lapse_in, choices)))


def _lapse_in(choice: Choice) -> Lapse | None:
    played = choice.played
    if not isinstance(played, Card) or not (mistake := mistake_in(choice, played)):
        return None
    habit = habit_of(choice.view, played, mistake.better)
    return Lapse(habit, choice.index, mistake.cost) if habit else None
