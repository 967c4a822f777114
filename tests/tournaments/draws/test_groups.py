from collections import defaultdict
from itertools import combinations
from random import Random

import pytest

from tests.support.competitions import (
    any_scores,
    byes_in,
    drawn,
    entered,
    every_size,
    late,
    lower_number_wins,
    meetings_in,
    obstacle_to,
    played,
    played_for,
    played_out,
    tables_of,
    without,
    written,
)
from tournaments import amendments, draws, standings
from tournaments.competition import Format, Stage
from tournaments.draws.schedule import Ending, ending_of, stages_to_come
from tournaments.errors import Obstacle, TieError


def groups_of(competition):
    groups = defaultdict(set)
    for fixture in competition.fixtures_of(Stage.GROUPS):
        groups[fixture.group].update(fixture.entries)
    return list(groups.values())


def first_named_wins(_competition, _fixture, _chance):
    return (2, 0)


def before_the_knockout(competition, chance, scores=any_scores):
    while stages_to_come(competition)[0] == Stage.GROUPS:
        competition = played_for(1, competition, chance, scores)
    return competition


@every_size()
@pytest.mark.parametrize("through", [1, 2])
def test_the_best_of_nearly_equal_leagues_go_through_and_meet_as_late_as_they_can(size, through):
    chance = Random(size)
    count = chance.choice([None, chance.randint(size // 8 + 1, size)])

    over = played_out(entered(Format.GROUPS, size, groups=count, through=through), chance)

    groups, bracket = groups_of(over), over.rounds_of(Stage.KNOCKOUT)
    sizes = sorted(map(len, groups))
    assert sum(sizes) == size
    assert 2 <= sizes[0] >= sizes[-1] - 1
    assert len(groups) == min(count or len(groups), size // 2)
    met = meetings_in(over.rounds_of(Stage.GROUPS))
    assert met == {frozenset(pair): 1 for group in groups for pair in combinations(group, 2)}
    if len(groups) * through == 1:
        assert bracket == []
        return
    assert not byes_in(bracket[1:])
    first = bracket[0].fixtures
    upper = {entry for fixture in first[: len(first) // 2] for entry in fixture.entries}
    for table in standings.by_group(over):
        gone_on = [line for line in table if line.entry in bracket[0].entries]
        assert [line.place for line in gone_on] == [line.place for line in table[:through]]
        if through == 2 and len(first) > 1:
            assert sum(line.entry in upper for line in gone_on) == 1


@pytest.mark.parametrize("count", [3, 5, 6, 7, 11])
@pytest.mark.parametrize("through", [1, 2])
def test_the_best_winners_get_the_byes(count, through):
    def wider_in_earlier_groups(_competition, fixture, _chance):
        return (20 - fixture.group, 0)

    start = entered(Format.GROUPS, 2 * count, groups=count, through=through)
    groups = played_for(1, start, Random(1), wider_in_earlier_groups)

    byes = byes_in(drawn(groups, Random(1)).rounds[1:])

    winners = [fixture.entries[0] for fixture in groups.rounds[0].fixtures]
    assert set(winners[: len(byes)]) <= set(byes)


def test_with_four_groups_each_winner_meets_a_runner_up():
    over = played_out(entered(Format.GROUPS, 16), Random(1), lower_number_wins)

    winners = set(map(min, groups_of(over)))
    assert [len(table & winners) for table in tables_of(over.rounds[3])] == [1, 1, 1, 1]


def all_level():
    rounds = "1-2 2:0, 3", "2-3 2:0, 1", "3-1 2:0, 2"
    return written(entered(Format.GROUPS, 3), Stage.GROUPS, *rounds)


def test_the_organiser_says_who_goes_through_from_a_tie():
    with pytest.raises(TieError) as raised:
        draws.with_next_round(all_level(), Random(1))
    tie = raised.value

    assert (tie.entries, tie.places) == ([1, 2, 3], 2)
    for wrong in ([1], [1, 1], [1, 4], [1, 2, 3]):
        assert obstacle_to(amendments.choose, all_level(), tie, wrong) == Obstacle.WRONG_CHOICE
    final = draws.with_next_round(amendments.choose(all_level(), tie, [3, 1]), Random(1))
    assert tables_of(final.rounds[-1]) == [{1, 3}]


def test_chance_says_which_of_two_that_are_level_counts_as_the_winner():
    groups = drawn(entered(Format.GROUPS, 2, home_and_away=True), Random(1))
    level = played_for(1, played(groups, Random(1), first_named_wins), Random(1), first_named_wins)

    finals = {drawn(level, Random(seed)).rounds[-1].fixtures[0].entries for seed in range(20)}

    assert finals == {(1, 2), (2, 1)}


def test_a_tie_is_asked_again_once_the_draw_is_taken_back():
    again = amendments.take_back_draw(drawn(all_level(), Random(1)))

    with pytest.raises(TieError):
        draws.with_next_round(again, Random(1))


def test_the_next_best_goes_through_in_place_of_one_that_withdrew():
    groups = before_the_knockout(entered(Format.GROUPS, 4), Random(1), lower_number_wins)

    assert tables_of(drawn(without(groups, 1), Random(1)).rounds[-1]) == [{2, 3}]


@pytest.mark.parametrize(("through", "last_round"), [(1, 1), (2, 2)])
def test_it_is_played_out_when_a_whole_group_withdraws(through, last_round):
    begun = drawn(entered(Format.GROUPS, 8, through=through), Random(1))
    gone, staying = groups_of(begun)

    shorter = without(begun, *gone)
    over = played_out(shorter, Random(1), lower_number_wins)

    assert stages_to_come(shorter) == [Stage.GROUPS, Stage.GROUPS, Stage.KNOCKOUT]
    assert ending_of(over) == Ending.PLAYED_OUT
    assert tables_of(over.rounds[3]) == [set(sorted(staying)[:last_round])]
    assert [line.entry for line in standings.overall(over) if line.place == 1] == [min(staying)]


@pytest.mark.parametrize("size", range(2, 15))
def test_late_entries_keep_the_groups_nearly_equal(size):
    begun = drawn(entered(Format.GROUPS, size), Random(size))

    for _ in range(3):
        begun = late(begun)
        groups = groups_of(before_the_knockout(played(begun, Random(1)), Random(1)))

        assert sum(map(len, groups)) == len(begun.entries)
        assert max(map(len, groups)) - min(map(len, groups)) <= 1


def test_a_swap_changes_groups_only_in_the_first_round():
    first = drawn(entered(Format.GROUPS, 8), Random(1))
    one, other = map(min, groups_of(first))

    swapped = played_out(amendments.swap(first, one, other), Random(1))
    second = drawn(played(first, Random(1)), Random(1))

    assert groups_of(swapped) == [group ^ {one, other} for group in groups_of(first)]
    assert obstacle_to(amendments.swap, second, one, other) == Obstacle.OTHER_GROUP
