from collections import Counter
from contextlib import suppress
from itertools import combinations, permutations
from random import Random

import pytest

from tests.support.competitions import (
    byes_in,
    drawn,
    entered,
    every_size,
    late,
    meetings_in,
    played_for,
    played_out,
    without,
)
from tournaments import amendments
from tournaments.competition import Format
from tournaments.draws.schedule import stages_to_come
from tournaments.errors import CannotError


def once_each(size):
    return Counter(map(frozenset, combinations(range(1, size + 1), 2)))


@every_size()
def test_all_play_all_once_in_the_circle_methods_rounds(size):
    over = played_out(entered(Format.LEAGUE, size), Random(size))

    everybody = list(range(1, size + 1))
    assert len(over.rounds) == (size if size % 2 else size - 1)
    assert all(sorted(each.entries) == everybody for each in over.rounds)
    assert meetings_in(over.rounds) == once_each(size)
    assert byes_in(over.rounds) == Counter(everybody if size % 2 else [])


@pytest.mark.parametrize("size", [*range(2, 11), 15, 16])
def test_home_and_away_plays_the_first_half_again_reversed(size):
    over = played_out(entered(Format.LEAGUE, size, home_and_away=True), Random(size))

    half = size if size % 2 else size - 1
    matches = [{fixture.entries for fixture in each.fixtures} for each in over.rounds]
    assert matches[half:] == [{pair[::-1] for pair in each} for each in matches[:half]]
    ordered = [pair for each in matches for pair in each if len(pair) == 2]
    assert sorted(ordered) == list(permutations(range(1, size + 1), 2))


def test_nobody_is_at_home_much_more_often_than_away():
    over = played_out(entered(Format.LEAGUE, 12), Random(1))

    at_home = Counter(fixture.entries[0] for fixture in over.fixtures.values())
    assert all(4 <= at_home[entry] <= 7 for entry in range(1, 13))


def test_a_match_may_be_put_off_while_later_rounds_are_drawn():
    competition = entered(Format.LEAGUE, 4)

    for _ in range(3):
        competition = drawn(competition, Random(1))

    assert len(competition.outstanding) == 6
    assert stages_to_come(competition) == []


@pytest.mark.parametrize("size", range(3, 12))
@pytest.mark.parametrize("after", [1, 2])
def test_a_late_entry_meets_everybody(size, after):
    chance = Random(size)
    begun = drawn(played_for(after - 1, entered(Format.LEAGUE, size), chance), chance)

    over = played_out(late(begun), chance)

    assert meetings_in(over.rounds) == once_each(size + 1)
    assert len(over.rounds) <= size + after + 1


@pytest.mark.parametrize("size", range(4, 12))
def test_all_still_meet_once_after_a_swap(size):
    chance = Random(size)
    second = drawn(played_for(1, entered(Format.LEAGUE, size), chance), chance)

    for one, other in combinations(second.rounds[1].entries[:5], 2):
        with suppress(CannotError):
            over = played_out(amendments.swap(second, one, other), chance)
            assert meetings_in(over.rounds) == once_each(size)
            assert len(over.rounds) <= size + 2


def test_everybody_yet_to_meet_a_withdrawn_entry_gets_the_win():
    chance = Random(1)

    over = played_out(without(played_for(2, entered(Format.LEAGUE, 6), chance), 3), chance)

    own = [fixture for fixture in over.fixtures.values() if 3 in fixture.entries]
    assert [fixture.forfeited for fixture in own] == [(), (), (3,), (3,), (3,)]
    assert all(f.score_of(f.opponents_of(3)[0]) == 2 for f in own[2:])
    assert meetings_in(over.rounds) == once_each(6)
