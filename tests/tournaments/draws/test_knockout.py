from collections import Counter
from itertools import pairwise
from math import ceil, log2
from random import Random

from tests.support.competitions import (
    byes_in,
    drawn,
    entered,
    every_size,
    lower_number_wins,
    played_out,
    tables_of,
    without,
    written,
)
from tournaments import amendments, standings
from tournaments.competition import Format, Stage
from tournaments.draws.schedule import Ending, ending_of


@every_size()
def test_byes_are_in_the_first_round_only_and_winners_meet_down_the_bracket(size):
    over = played_out(entered(Format.KNOCKOUT, size), Random(size))

    assert len(over.rounds) == ceil(log2(size))
    assert sorted(over.rounds[0].entries) == list(range(1, size + 1))
    assert byes_in(over.rounds[:1]).total() == 2 ** len(over.rounds) - size
    assert not byes_in(over.rounds[1:])
    for earlier, later in pairwise(over.rounds):
        winners = [max(f.entries, key=f.score_of) for f in earlier.fixtures]
        assert later.entries == winners


@every_size()
def test_places_are_by_the_round_reached(size):
    over = played_out(entered(Format.KNOCKOUT, size), Random(size))

    expected = {e: len(each.fixtures) + 1 for each in over.rounds for e in each.entries}
    final = over.rounds[-1].fixtures[0]
    expected[final.entries[final.scores.index(2)]] = 1
    assert standings.places_in(over) == expected


@every_size(fewest=4)
def test_the_semi_finals_losers_play_for_third_place(size):
    over = played_out(entered(Format.KNOCKOUT, size, third_place=True), Random(size))

    final, third = over.rounds[-1].fixtures
    assert third.is_for_third
    assert sorted(final.entries + third.entries) == sorted(over.rounds[-2].entries)
    places = standings.places_in(over)
    assert [places[third.entries[third.scores.index(2)]], max(map(places.get, third.entries))] == [
        3,
        4,
    ]


def test_of_three_entries_the_one_that_lost_first_is_third_without_a_match():
    over = played_out(entered(Format.KNOCKOUT, 3, third_place=True), Random(1))

    assert len(over.rounds[-1].fixtures) == 1
    assert list(standings.places_in(over).values()) == [1, 2, 3]


@every_size()
def test_byes_are_spread_so_that_as_few_as_can_meet_each_other(size):
    first = drawn(entered(Format.KNOCKOUT, size), Random(size)).rounds[0].fixtures

    neighbours = Counter(fixture.slot // 2 for fixture in first if fixture.is_bye)
    assert list(neighbours.values()).count(2) == max(neighbours.total() - ceil(len(first) / 2), 0)


def test_after_a_double_forfeit_the_next_opponent_walks_through():
    first = written(entered(Format.KNOCKOUT, 8), Stage.KNOCKOUT, "1-2, 3-4 2:0, 5-6 2:0, 7-8 2:0")

    second = drawn(amendments.forfeit(first, 1, [1, 2]), Random(1))

    assert tables_of(second.rounds[1]) == [{3}, {5, 7}]
    assert tables_of(played_out(second, Random(1), lower_number_wins).rounds[2]) == [{3, 5}]


def test_it_ends_when_everybody_has_forfeited():
    competition = drawn(entered(Format.KNOCKOUT, 8), Random(1))

    for number, fixture in competition.fixtures.items():
        competition = amendments.forfeit(competition, number, fixture.entries)

    assert ending_of(competition) == Ending.DESERTED


def test_a_winner_that_withdraws_forfeits_its_next_match():
    first = written(entered(Format.KNOCKOUT, 4), Stage.KNOCKOUT, "1-2 2:0, 3-4 2:0")

    over = drawn(without(first, 1), Random(1))

    assert ending_of(over) == Ending.PLAYED_OUT
    assert standings.places_in(over) == {3: 1, 1: 2, 2: 3, 4: 3}
