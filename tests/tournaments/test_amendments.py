from random import Random

import pytest

from tests.support.competitions import (
    drawn,
    entered,
    late,
    obstacle_to,
    played,
    played_for,
    played_out,
    tables_of,
    without,
    written,
)
from tournaments import amendments
from tournaments.competition import MOST_ENTRIES, Format, Stage
from tournaments.draws.schedule import Ending, ending_of
from tournaments.errors import Obstacle

SEMI_FINALS = written(
    entered(Format.KNOCKOUT, 4, third_place=True), Stage.KNOCKOUT, "1-2 2:0, 3-4 2:0"
)
FINAL = drawn(SEMI_FINALS, Random(1))
GROUP = written(
    entered(Format.GROUPS, 4),
    Stage.GROUPS,
    *("1-2 2:0, 3-4 2:0", "1-3 2:0, 2-4 2:0", "1-4 2:0, 2-3 2:0"),
)


def test_a_corrected_winner_changes_places_with_the_loser_in_the_next_round():
    corrected = amendments.enter_result(FINAL, 1, (1, 2))

    assert tables_of(corrected.rounds[1]) == [{2, 3}, {1, 4}]


def test_a_correction_cannot_undo_a_match_that_was_played():
    over = played(FINAL, Random(1))

    assert obstacle_to(amendments.enter_result, over, 1, (1, 2)) == Obstacle.LATER_RESULTS
    assert obstacle_to(amendments.take_back_result, over, 1) == Obstacle.LATER_RESULTS
    assert obstacle_to(amendments.take_back_draw, over) == Obstacle.LATER_RESULTS
    assert amendments.enter_result(over, 1, (2, 1)).rounds[1] == over.rounds[1]


def test_taking_back_a_double_forfeit_takes_back_the_round_that_it_left_a_gap_in():
    with_a_gap = drawn(amendments.forfeit(SEMI_FINALS, 1, [1, 2]), Random(1))

    assert len(amendments.take_back_result(with_a_gap, 1).rounds) == 1


@pytest.mark.parametrize(
    ("number", "scores", "rounds"),
    [(6, (2, 1), 4), (1, (0, 2), 4), (6, (0, 2), 3), (4, (0, 2), 3)],
    ids=["same order", "same two", "overtaken", "newly level"],
)
def test_a_correction_in_a_group_takes_back_the_knockout_if_others_have_a_claim(
    number, scores, rounds
):
    assert len(amendments.enter_result(drawn(GROUP, Random(1)), number, scores).rounds) == rounds


def test_a_harmless_correction_stands_after_a_better_entry_came_back_too_late():
    final = drawn(without(GROUP, 1), Random(1))
    over = played(amendments.reinstate(final, 1), Random(1))

    assert amendments.enter_result(over, 2, (2, 1)).rounds[-1] == over.rounds[-1]


def test_a_correction_in_swiss_leaves_later_rounds_as_they_were_drawn():
    begun = written(entered(Format.SWISS, 4), Stage.SWISS, "1-2 2:0, 3-4 2:0", "1-3, 2-4")

    assert amendments.enter_result(begun, 1, (0, 2)).rounds[1] == begun.rounds[1]


def test_a_forfeit_at_chiamata_keeps_the_points_of_those_who_played():
    begun = written(entered(Format.TABLES, 5), Stage.TABLES, "1-2-3-4-5 4:2:0:-1:-5")

    table = amendments.forfeit(begun, 1, [2]).fixtures[1]

    assert (table.scores, table.forfeited) == ((4, 2, 0, -1, -5), (2,))


def test_a_forfeit_or_a_result_replaces_a_forfeit():
    forfeited = amendments.forfeit(SEMI_FINALS, 1, [1])

    assert amendments.forfeit(forfeited, 1, [2]).fixtures[1].forfeited == (2,)
    assert amendments.enter_result(forfeited, 1, (2, 0)) == SEMI_FINALS


def test_an_entry_that_had_withdrawn_does_not_win_when_its_opponent_withdraws():
    begun = without(written(entered(Format.SWISS, 4), Stage.SWISS, "1-2, 3-4"), 1)

    assert without(amendments.take_back_result(begun, 1), 2).fixtures[1].winner is None


def test_a_swap_may_give_the_bye_to_another():
    begun = written(entered(Format.KNOCKOUT, 3), Stage.KNOCKOUT, "1, 2-3")

    assert tables_of(amendments.swap(begun, 1, 3).rounds[0]) == [{3}, {1, 2}]


@pytest.mark.parametrize(
    ("one", "other", "obstacle"),
    [
        (1, 3, Obstacle.SAME_FIXTURE),
        (1, 1, Obstacle.SAME_FIXTURE),
        (1, 9, Obstacle.NOT_IN_THE_DRAW),
        (1, 4, Obstacle.ALREADY_DECIDED),
        (3, 2, Obstacle.ALREADY_MET),
    ],
)
def test_a_swap_is_refused_with_its_reason(one, other, obstacle):
    rounds = "1-2 2:0, 3-4 2:0, 5-6 2:0", "1-3, 2-5, 4-6 2:0"
    begun = written(entered(Format.LEAGUE, 6), Stage.LEAGUE, *rounds)

    assert obstacle_to(amendments.swap, begun, one, other) == obstacle


def test_nobody_is_swapped_into_the_final_from_the_match_for_third():
    assert obstacle_to(amendments.swap, FINAL, 1, 2) == Obstacle.OTHER_GROUP


def test_a_late_entry_takes_a_knockouts_bye_away_from_its_clubmate():
    begun = written(entered(Format.KNOCKOUT, 6, "a"), Stage.KNOCKOUT, "1, 2-3, 4, 5-6")

    full = late(late(begun, "a"))

    assert tables_of(full.rounds[0]) == [{1, 8}, {2, 3}, {4, 7}, {5, 6}]
    assert obstacle_to(late, full) == Obstacle.NO_ROOM_LEFT
    assert obstacle_to(late, drawn(played(begun, Random(1)), Random(1))) == Obstacle.NO_ROOM_LEFT


def test_a_late_entry_makes_a_sixth_at_a_table_in_a_hall_and_online_waits():
    hall, online = (drawn(entered(Format.TABLES, 5, online=o), Random(1)) for o in (False, True))

    assert 6 in late(hall).rounds[0].entries
    assert late(online).rounds == online.rounds
    assert 6 in drawn(played(late(online), Random(1)), Random(1)).rounds[1].entries


@pytest.mark.parametrize(("kind", "size"), [(Format.SWISS, 4), (Format.TABLES, 6)])
def test_a_late_entry_that_could_never_play_is_refused(kind, size):
    begun = drawn(entered(kind, size, rounds=1, final_table=True), Random(1))

    assert obstacle_to(late, begun) == Obstacle.NO_ROUND_LEFT


def test_one_entry_too_many_is_refused():
    assert obstacle_to(late, entered(Format.SWISS, MOST_ENTRIES)) == Obstacle.TOO_MANY_ENTRIES


def test_bringing_an_entry_back_opens_a_deserted_tournament():
    deserted = without(played_for(1, entered(Format.SWISS, 2, rounds=3), Random(1)), 1)

    assert ending_of(deserted) == Ending.DESERTED
    assert ending_of(amendments.reinstate(deserted, 1)) is None


def test_an_entry_that_never_played_cannot_come_back_once_it_is_over():
    over = played_out(without(entered(Format.LEAGUE, 4), 4), Random(1))

    assert obstacle_to(amendments.reinstate, over, 4) == Obstacle.IS_OVER


@pytest.mark.parametrize("change", [amendments.withdraw, amendments.reinstate])
def test_an_unknown_entry_is_refused(change):
    begun = drawn(entered(Format.KNOCKOUT, 3), Random(1))

    assert obstacle_to(change, begun, 9) == Obstacle.NOT_IN_THE_DRAW
