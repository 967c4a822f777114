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
    return tuple(filter(None, map(_lapse_in, choices)))


def _lapse_in(choice: Choice) -> Lapse | None:
    """A card is held against the other cards, whether or not a swap was better still."""
    view, played = choice.view, choice.played
    cards = (move for move in choice.losses if isinstance(move, Card))
    better = min(cards, key=choice.losses.__getitem__)  # Of equals the first, which is Hard's.
    cost = choice.loss - choice.losses[better]
    if cost < LEAST_LOSS or not isinstance(played, Card):
        return None
    habit = habit_of(view, played, better)
    return Lapse(habit, choice.index, cost) if habit else None
