from statistics import fmean

import pytest

from games.puzzles.endings import wins_by_hidden_card
from games.rules import SWAP, Game, Variant
from games.skill.choices import Choice, choices_of
from games.skill.habits import Habit, Lapse, lapses_in
from tests.games.bots.positions import final_points, view_after
from tests.support.hands import random_play

VIEW = view_after("5o", "2b 6c")
TRUMP, BLANK = VIEW.hand
FAR_BEHIND = {TRUMP: 9, BLANK: 0}


def late_choices(players, first, hands):
    """Those of random play from this move on, each with its position."""
    for seed in range(hands):
        _deck, positions = random_play(Variant(Game.BRISCOLA, players), seed)
        for seat in range(players):
            for choice in choices_of(positions, seat, range(first)):
                yield positions[choice.index], choice


@pytest.mark.parametrize("loss", [0.2, 0.001])
def test_a_clear_slip_is_a_lapse_with_its_move_and_whatever_it_gave_up(loss):
    choice = Choice(1, VIEW, TRUMP, {BLANK: 0, TRUMP: loss}, FAR_BEHIND)
    assert lapses_in([choice]) == (Lapse(Habit.WASTING_TRUMPS, 1, loss),)


def test_a_close_choice_is_no_lapse():
    assert not lapses_in([Choice(1, VIEW, TRUMP, {BLANK: 0, TRUMP: 0.05}, {TRUMP: 1, BLANK: 0})])


def test_a_swap_forgone_is_not_charged_to_the_card():
    losses, slips = {SWAP: 0, TRUMP: 0.75, BLANK: 0.5}, {TRUMP: 18, BLANK: 9}
    assert [lapse.cost for lapse in lapses_in([Choice(1, VIEW, TRUMP, losses, slips)])] == [0.25]
    assert not lapses_in([Choice(1, VIEW, played, losses, slips) for played in (SWAP, BLANK)])


def test_any_point_lost_in_the_ending_for_two_is_a_lapse():
    seen = set()
    for hand, choice in late_choices(2, 34, 80):
        side = choice.view.side
        loses = final_points(hand.play(choice.played), side) < final_points(hand, side)
        assert bool(lapses_in([choice])) == loses
        seen.add((loses, choice.loss > 0))
    assert seen == {(False, False), (True, False), (True, True)}


def test_a_last_draw_for_two_costs_the_hand_where_taking_loses_and_ducking_wins_on_every_deal():
    costs = []
    for _hand, choice in late_choices(2, 33, 300):
        for lapse in lapses_in([choice]):
            if lapse.habit is Habit.LAST_DRAW:
                view = choice.view
                wins = {card: fmean(wins_by_hidden_card(view, card)) for card in view.hand}
                if (wins[choice.played], max(wins.values())) == (0, 1):
                    costs.append(lapse.cost)
    assert min(costs) > 0.49  # A tie is half.


def test_in_pairs_an_ending_that_only_seems_wrong_is_no_lapse():
    suspects = [choice for _hand, choice in late_choices(4, 28, 12) if choice.loss > 0.01]
    assert 0 < len(lapses_in(suspects)) < len(suspects)
