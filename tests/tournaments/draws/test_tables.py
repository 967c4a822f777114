from collections import Counter
from math import ceil
from random import Random

import pytest

from tests.support.competitions import (
    any_clubs,
    byes_in,
    clubmates_in,
    drawn,
    entered,
    every_size,
    meetings_in,
    obstacle_to,
    played_for,
    played_out,
    tables_of,
    without,
    written,
)
from tournaments import draws, standings
from tournaments.competition import Format, Stage
from tournaments.draws.schedule import Ending, ending_of
from tournaments.errors import Obstacle, TieError


def repeats_in(competition):
    met = meetings_in(competition.rounds)
    return met.total() - len(met)


@every_size(fewest=5)
def test_in_a_hall_tables_seat_five_or_six_and_the_rest_take_turns_to_rest(size):
    over = played_out(entered(Format.TABLES, size), Random(size))

    for each in over.rounds:
        sizes = Counter(map(len, tables_of(each)))
        assert sorted(each.entries) == list(range(1, size + 1))
        assert set(sizes) <= {1, 5, 6}
        assert sizes[5] + sizes[6] == size // 5
        assert sizes[1] == max(size - 6 * (size // 5), 0)
    assert set(byes_in(over.rounds).values()) <= {1}


@every_size()
def test_online_nobody_rests_and_the_computer_fills_as_few_seats_as_it_can(size):
    over = played_out(entered(Format.TABLES, size, online=True), Random(size))

    for each in over.rounds:
        sizes = sorted(map(len, tables_of(each)))
        assert sorted(each.entries) == list(range(1, size + 1))
        assert len(sizes) == ceil(size / 5)
        assert max(2, sizes[-1] - 1) <= sizes[0] <= sizes[-1] <= 5


@pytest.mark.parametrize(("size", "fewest"), [(10, 8), (12, 12), (15, 6), (20, 4)])
def test_a_second_round_repeats_only_what_too_few_tables_force(size, fewest):
    for seed in range(5):
        over = played_out(entered(Format.TABLES, size, rounds=2), Random(seed))
        assert repeats_in(over) == fewest


@pytest.mark.parametrize(("size", "rounds"), [(25, 6), (30, 3), (35, 7), (40, 4), (50, 5)])
def test_with_enough_tables_nobody_meets_twice(size, rounds):
    """In six rounds, each of 25 meets every other exactly once."""
    for seed in range(3):
        over = played_out(entered(Format.TABLES, size, rounds=rounds), Random(seed))
        assert repeats_in(over) == 0


def test_meetings_are_still_avoided_after_a_withdrawal():
    begun = played_for(1, entered(Format.TABLES, 41), Random(1))

    assert repeats_in(played_out(without(begun, 7), Random(1))) == 0


@every_size(fewest=5)
@pytest.mark.parametrize("online", [False, True])
def test_each_club_is_spread_evenly_over_the_first_tables(size, online):
    chance = Random(size)
    clubs = any_clubs(size, chance)

    first = drawn(entered(Format.TABLES, size, clubs, online=online), chance)

    tables = [table for table in tables_of(first.rounds[0]) if len(table) > 1]
    for club in set(clubs):
        seated = [sum(clubs[entry - 1 : entry] == club for entry in table) for table in tables]
        assert max(seated) - min(seated) <= 1


def test_where_somebody_must_rest_that_parts_two_clubmates():
    for seed in range(10):
        assert clubmates_in(drawn(entered(Format.TABLES, 7, "aa"), Random(seed))) == 0


@every_size(fewest=5)
def test_the_best_five_sit_at_the_final_table(size):
    chance = Random(size)
    before = played_for(2, entered(Format.TABLES, size, rounds=2, final_table=True), chance)

    over = played_out(before, chance)

    (final,), places = tables_of(over.rounds[2]), standings.places_in(before)
    assert sorted(map(places.get, final)) == sorted(places.values())[:5]
    assert set(list(standings.places_in(over))[:5]) == final


def test_a_tie_for_the_last_seat_is_the_organisers_to_settle():
    start = entered(Format.TABLES, 6, rounds=1, final_table=True)

    with pytest.raises(TieError) as tie:
        draws.with_next_round(written(start, Stage.TABLES, "1-2-3-4-5-6 4:3:2:1:-5:-5"), Random(1))

    assert (tie.value.entries, tie.value.places) == ([5, 6], 1)


def test_a_hall_needs_five():
    assert obstacle_to(drawn, entered(Format.TABLES, 4), Random(1)) == Obstacle.TOO_FEW_ENTRIES
    begun = played_for(1, entered(Format.TABLES, 5), Random(1))
    assert ending_of(without(begun, 1)) == Ending.DESERTED
