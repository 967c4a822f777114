import json

import pytest

from games.skill.habits import Finding, Habit, Lapse, Tally, Trend, costliest, trend


def hands(count, *lapses, in_pairs=False):
    """So many, each with these lapses, given as a habit and a cost."""
    hand = Tally.of_a_hand([Lapse(habit, 0, cost) for habit, cost in lapses], in_pairs=in_pairs)
    return sum([hand] * count, Tally())


def test_a_tally_outlasts_json():
    tally = hands(3, (Habit.FEEDING, 0.1)) + hands(2, (Habit.ENDING, 0.5), in_pairs=True)
    assert Tally.parse(json.loads(json.dumps(tally.dump()))) == tally
    assert Tally.parse({}) == Tally()


def test_the_three_dearest_are_named_with_their_cost_in_100_hands():
    costs = dict(zip(Habit, (0.2, 0.5, 0.3, 0.4), strict=False))
    assert costliest(hands(30, *costs.items()) + hands(30)) == [
        Finding(Habit.HOARDING_TRUMPS, 25, 30),
        Finding(Habit.FEEDING, 20, 30),
        Finding(Habit.LEADING_POINTS, 15, 30),
    ]


def test_a_steady_loss_comes_before_two_bad_moments():
    tally = hands(2, (Habit.ENDING, 1)) + hands(18, (Habit.FEEDING, 0.1))
    assert [finding.habit for finding in costliest(tally)] == [Habit.FEEDING, Habit.ENDING]


def test_more_is_excused_in_an_ending_in_pairs_which_is_not_exact():
    lapse = (Habit.ENDING, 0.5)
    assert costliest(hands(3, lapse) + hands(20))
    assert not costliest(hands(3, lapse, in_pairs=True) + hands(20, in_pairs=True))


def test_lapses_that_have_cost_nothing_are_evidence_but_no_habit_by_themselves():
    lucky, dear = hands(5, (Habit.ENDING, 0)) + hands(14), hands(1, (Habit.ENDING, 1))
    assert not costliest(lucky)
    assert costliest(lucky + dear) == [Finding(Habit.ENDING, 5, 6)]


@pytest.mark.parametrize("habit", Habit)
def test_one_blunder_is_no_habit_and_nor_is_a_rare_one_in_a_long_career(habit):
    assert not costliest(Tally())
    assert not costliest(hands(1, (habit, 1)))
    assert not costliest(hands(10, (habit, 0.1)) + hands(2000))


@pytest.mark.parametrize(
    ("before", "since", "expected"),
    [(16, 1, Trend.BETTER), (4, 10, Trend.WORSE), (10, 3, Trend.STEADY), (0, 0, Trend.STEADY)],
)
def test_a_trend_is_a_change_beyond_chance(before, since, expected):
    lapse = (Habit.FEEDING, 0.1)
    earlier, later = (
        hands(before, lapse) + hands(40 - before),
        hands(since, lapse) + hands(20 - since),
    )
    assert trend(Habit.FEEDING, earlier, later) == expected
