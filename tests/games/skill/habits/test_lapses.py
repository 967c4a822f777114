import pytest

from games.rules import SWAP
from games.skill.choices import Choice
from games.skill.habits import Habit, Lapse, lapses_in
from tests.games.bots.positions import view_after

VIEW = view_after("5o", "2b 6c")
TRUMP, BLANK = VIEW.hand


def test_a_lapse_has_its_move_and_what_it_gave_up():
    choice = Choice(1, VIEW, TRUMP, {TRUMP: 0.2, BLANK: 0})
    assert lapses_in([choice]) == (Lapse(Habit.WASTING_TRUMPS, 1, 0.2),)


@pytest.mark.parametrize("loss", [0, 0.005])
def test_a_close_choice_is_no_lapse(loss):
    assert not lapses_in([Choice(1, VIEW, TRUMP, {TRUMP: loss, BLANK: 0})])


def test_a_swap_forgone_is_not_charged_to_the_card():
    losses = {SWAP: 0, TRUMP: 0.75, BLANK: 0.5}
    assert [lapse.cost for lapse in lapses_in([Choice(1, VIEW, TRUMP, losses)])] == [0.25]
    assert not lapses_in([Choice(1, VIEW, played, losses) for played in (SWAP, BLANK)])
