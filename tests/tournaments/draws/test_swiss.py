from collections import Counter
from math import ceil, log2
from random import Random

import pytest

from tests.support.competitions import (
    all_pairings,
    byes_in,
    drawn,
    entered,
    every_size,
    late,
    meetings_in,
    played,
    played_out,
    without,
    written,
)
from tests.support.markers import first_is_quick
from tournaments import amendments
from tournaments.competition import Format, Stage


def wins_in(competition):
    """A bye is one."""
    wins = byes_in(competition.rounds)
    for fixture in competition.fixtures.values():
        if fixture.scores and 2 in fixture.scores:
            wins[fixture.entries[fixture.scores.index(2)]] += 1
    return wins


def judge(competition):
    """Earlier byes, repeats, the wins of the bye, and how unequal the pairs are."""
    wins, met, byes = (
        wins_in(competition),
        meetings_in(competition.rounds),
        byes_in(competition.rounds),
    )

    def faults(pairing):
        alone = [pair[0] for pair in pairing if len(pair) == 1]
        pairs = [pair for pair in pairing if len(pair) == 2]
        return (
            sum(byes[entry] for entry in alone),
            sum(met[frozenset(pair)] for pair in pairs),
            sum(wins[entry] for entry in alone),
            sum((wins[one] - wins[other]) ** 2 for one, other in pairs),
        )

    return faults


@pytest.mark.parametrize("size", range(2, 10))
@pytest.mark.parametrize("seed", first_is_quick(range(6)))
def test_no_pairing_that_a_brute_force_finds_is_better(size, seed):
    chance = Random(seed * 100 + size)
    competition = entered(Format.SWISS, size, rounds=size + 3)
    for _ in range(size + 2):
        faults, active = judge(competition), competition.active

        competition = drawn(competition, chance)

        last = competition.rounds[-1]
        assert sorted(last.entries) == active
        assert faults([f.entries for f in last.fixtures]) == min(map(faults, all_pairings(active)))
        if chance.random() < 0.15 and len(active) < 9:
            competition = late(competition)
        elif chance.random() < 0.15 and len(active) > 2:
            competition = without(competition, chance.choice(active))
        elif chance.random() < 0.2:
            number = competition.outstanding[0]
            competition = amendments.forfeit(
                competition, number, competition.fixtures[number].entries
            )
        competition = played(competition, chance)


@every_size()
def test_the_usual_rounds_leave_at_most_one_unbeaten_with_no_repeat_or_second_bye(size):
    over = played_out(entered(Format.SWISS, size), Random(size))

    assert len(over.rounds) == ceil(log2(size))
    assert list(wins_in(over).values()).count(len(over.rounds)) <= 1
    assert set(meetings_in(over.rounds).values()) == {1}
    assert list(byes_in(over.rounds).values()) == [1] * len(over.rounds) * (size % 2)


@pytest.mark.parametrize("size", [3, 5, 7, 11])
def test_a_second_bye_comes_only_when_everybody_has_had_one(size):
    over = played_out(entered(Format.SWISS, size, rounds=2 * size), Random(size))

    assert byes_in(over.rounds[:size]) == Counter(range(1, size + 1))
    assert set(byes_in(over.rounds).values()) == {2}


def test_among_equal_wins_the_bye_goes_to_the_lowest_place():
    begun = written(entered(Format.SWISS, 5), Stage.SWISS, "1-2 2:1, 3-4 2:0, 5")

    assert all(byes_in(drawn(begun, Random(seed)).rounds[1:]) == {4: 1} for seed in range(10))


def test_those_who_have_had_byes_meet_each_other_no_more_than_chance_has_it():
    begun = written(entered(Format.SWISS, 6), Stage.SWISS, "1-2 2:0, 3-4 2:0, 5, 6")

    met = meetings_in(drawn(begun, Random(seed)).rounds[1] for seed in range(300))

    assert all(70 < met[frozenset((5, other))] < 130 for other in (1, 3, 6))
