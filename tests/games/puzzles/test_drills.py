import pytest

from games.puzzles.selfplay import find_drill
from games.rules import Game
from games.skill.habits import Habit, habit_of


@pytest.mark.parametrize("habit", [Habit.NOT_BANKING, Habit.LAST_DRAW, Habit.ENDING])
def test_a_drills_puzzle_has_one_right_card_and_a_wrong_one_that_shows_the_habit(habit):
    position = find_drill("a test", Game.BRISCA, habit, on_miss=lambda: None)
    (right,) = position.right_cards
    wrong = set(position.view.hand) - {right}
    assert habit in {habit_of(position.view, card, right) for card in wrong}
