from dataclasses import replace

import pytest

from tests.support.competitions import entered, written
from tournaments import amendments, standings
from tournaments.competition import Format, Stage


def tables(size, *results):
    return written(entered(Format.TABLES, size), Stage.TABLES, *results)


def points_in(competition):
    lines = sorted(standings.overall(competition), key=lambda line: line.entry)
    return [line.totals.table_points for line in lines]


@pytest.mark.parametrize(
    ("result", "points"),
    [
        ("1-2-3-4-5 4:2:0:-1:-5", [5, 4, 3, 2, 1]),
        ("1-2-3-4-5 3:3:-2:-2:-2", [4.5, 4.5, 2, 2, 2]),
        ("1-2-3-4-5 0:0:0:0:0", [3] * 5),
        ("1-2-3-4-5-6 5:3:1:-1:-3:-5", [5, 4, 3, 2, 1, 1]),
        ("1-2-3-4-5, 6", [0, 0, 0, 0, 0, 3]),
    ],
)
def test_places_at_a_table_earn_five_to_one_shared_when_equal(result, points):
    assert points_in(tables(len(points), result)) == points


def test_the_computer_takes_its_places_at_a_table():
    begun = tables(3, "1-2-3 4:0:-3")

    filled = begun.with_fixture(1, replace(begun.fixtures[1], computers=(0, -1)))

    assert points_in(filled) == [5, 3.5, 1]


def test_a_stand_in_earns_nothing_for_the_entry_that_forfeited():
    begun = amendments.forfeit(tables(5, "1-2-3-4-5"), 1, [1])

    over = amendments.enter_result(begun, 1, [4, 2, 0, -1, -5])

    assert points_in(over) == [0, 5, 4, 3, 2]
    assert standings.overall(over)[-1].totals.scored == 0


def test_table_points_count_first_and_then_game_points():
    begun = tables(10, "1-2-3-4-5 9:8:-4:-6:-7, 6-7-8-9-10 2:1:0:-1:-2")

    assert list(standings.places_in(begun)) == [1, 6, 2, 7, 8, 3, 9, 4, 10, 5]


def test_a_final_table_orders_its_own_five_and_a_tie_there_goes_by_the_earlier_rounds():
    begun = tables(6, "1-2-3-4-5-6 5:3:1:-1:-3:-5")

    over = written(begun, Stage.FINAL_TABLE, "1-2-3-4-5 -8:1:1:2:4")

    assert standings.places_in(over) == {5: 1, 4: 2, 2: 3, 3: 4, 1: 5, 6: 6}
