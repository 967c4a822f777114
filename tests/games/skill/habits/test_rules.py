import pytest

from games.habit_words import HABIT_ADVICE, HABIT_NAMES
from games.rules import PACK, Card
from games.skill.habits import Habit, habit_of
from tests.games.bots.positions import view_after


def shown(moves, played, better, players=2):
    """Clubs are trumps."""
    view = view_after(moves, f"{played} {better}", players=players)
    return habit_of(view, Card(played), Card(better))


def after_tricks(tricks, trick):
    others = [card for card in PACK if card not in ("5o", "2b", "6c", "4b")]
    return " ".join([*others[: 2 * tricks], trick])


@pytest.mark.parametrize(
    ("trick", "played", "better", "habit"),
    [
        ("5o", "2b", "6c", Habit.WASTING_TRUMPS),
        ("", "2b", "6c", Habit.WASTING_TRUMPS),
        ("5o", "2b", "Jo", Habit.WASTING_TRUMPS),
        ("3o", "2b", "6c", None),
        ("5o", "Ab", "2b", None),
        ("3o", "6c", "2b", Habit.HOARDING_TRUMPS),
        ("5o", "Ac", "2b", Habit.HOARDING_TRUMPS),
        ("5o", "6c", "2b", None),
        ("", "Ao", "6c", Habit.LEADING_POINTS),
        ("", "Ao", "3c", None),
        ("", "Ko", "6c", None),
        ("5o", "Kc", "6c", Habit.FEEDING),
        ("5o", "Ko", "6c", None),
        ("5o", "6c", "Ko", Habit.NOT_BANKING),
        ("5o", "2b", "Ao", Habit.NOT_BANKING),
    ],
)
def test_a_mistake_for_two_shows_its_habit_or_none(trick, played, better, habit):
    assert shown(trick, played, better) == habit


@pytest.mark.parametrize(
    ("trick", "played", "better", "habit"),
    [
        ("5o Ko 2o", "6c", "Ac", Habit.NOT_LOADING),
        ("5o Ko 2o", "6c", "Ao", Habit.NOT_LOADING),
        ("5o 2o Ko", "6c", "Ao", Habit.NOT_BANKING),
        ("5o Ko", "Ac", "6c", Habit.FEEDING),
        ("5o Ko", "6c", "Ac", None),
        ("Ko 5o", "Ac", "6c", None),
    ],
)
def test_in_pairs_it_matters_whose_trick_it_is(trick, played, better, habit):
    assert shown(trick, played, better, players=4) == habit


@pytest.mark.parametrize(
    ("tricks", "habit"), [(15, Habit.WASTING_TRUMPS), (16, Habit.LAST_DRAW), (17, Habit.ENDING)]
)
def test_the_last_draw_and_the_ending_are_habits_of_their_own(tricks, habit):
    assert shown(after_tricks(tricks, "5o"), "2b", "6c") == habit


def test_every_habit_has_a_name_and_advice():
    assert set(HABIT_NAMES) == set(HABIT_ADVICE) == set(Habit)
