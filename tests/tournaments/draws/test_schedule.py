from dataclasses import replace
from random import Random

import pytest

from tests.support.competitions import (
    drawn,
    entered,
    every_size,
    obstacle_to,
    played_for,
    with_plan,
    without,
)
from tournaments import standings
from tournaments.competition import Format, Stage
from tournaments.draws.schedule import Ending, ending_of, planned_stages, stages_to_come
from tournaments.errors import Obstacle

PLANS = [
    (Format.KNOCKOUT, {"third_place": True}),
    (Format.GROUPS, {}),
    (Format.GROUPS, {"through": 1, "home_and_away": True}),
    (Format.SWISS, {}),
    (Format.TABLES, {"online": True, "rounds": 2, "final_table": True}),
]


def check_the_forecast(competition, chance):
    promised = planned_stages(competition.plan, len(competition.entries))
    for done in range(len(promised)):
        assert stages_to_come(competition) == promised[done:]
        assert ending_of(competition) is None
        competition = played_for(1, competition, chance)
    assert [each.stage for each in competition.rounds] == promised
    assert ending_of(competition) == Ending.PLAYED_OUT
    assert obstacle_to(drawn, competition, chance) == Obstacle.IS_OVER


@every_size()
def test_the_rounds_promised_are_the_rounds_played(size):
    for kind, plan in PLANS:
        check_the_forecast(entered(kind, size, **plan), Random(size))


@pytest.mark.parametrize("size", range(2, 10))
@pytest.mark.parametrize("home_and_away", [False, True])
def test_a_leagues_rounds_are_as_promised(size, home_and_away):
    check_the_forecast(entered(Format.LEAGUE, size, home_and_away=home_and_away), Random(size))


@pytest.mark.parametrize("kind", list(Format))
def test_it_ends_and_says_why_when_too_few_are_left(kind):
    begun = played_for(1, entered(kind, 8, online=True), Random(1))
    winners = [fixture.winner for fixture in begun.fixtures.values()]

    left = without(begun, *(winners if kind == Format.KNOCKOUT else range(2, 9)))

    assert ending_of(left) == Ending.DESERTED
    assert obstacle_to(drawn, left, Random(1)) == Obstacle.IS_OVER


@pytest.mark.parametrize("kind", [Format.KNOCKOUT, Format.SWISS, Format.TABLES])
def test_a_draw_that_depends_on_results_waits_for_them(kind):
    begun = drawn(entered(kind, 10), Random(1))

    assert obstacle_to(drawn, begun, Random(1)) == Obstacle.RESULTS_MISSING


@pytest.mark.parametrize("kind", list(Format))
@pytest.mark.parametrize("size", [0, 1])
def test_one_entry_is_too_few(kind, size):
    start = entered(kind, size, online=True)

    assert obstacle_to(drawn, start, Random(1)) == Obstacle.TOO_FEW_ENTRIES
    assert len(standings.overall(start)) == size


@pytest.mark.parametrize("kind", list(Format))
def test_stopped_before_its_first_draw_everybody_is_level(kind):
    stopped = replace(entered(kind, 6), is_stopped=True)

    assert ending_of(stopped) == Ending.STOPPED
    assert obstacle_to(drawn, stopped, Random(1)) == Obstacle.IS_OVER
    assert standings.places_in(stopped) == dict.fromkeys(range(1, 7), 1)


def test_lowering_the_rounds_below_those_drawn_ends_a_swiss():
    begun = played_for(3, entered(Format.SWISS, 8, rounds=5), Random(1))

    assert ending_of(with_plan(begun, rounds=2)) == Ending.PLAYED_OUT


def test_lowering_the_rounds_below_those_drawn_keeps_the_final_table():
    begun = played_for(3, entered(Format.TABLES, 10, rounds=5, final_table=True), Random(1))

    assert stages_to_come(with_plan(begun, rounds=2)) == [Stage.FINAL_TABLE]


def test_withdrawals_do_not_change_the_usual_number_of_swiss_rounds():
    begun = played_for(1, entered(Format.SWISS, 9), Random(1))

    assert stages_to_come(without(begun, 1, 2)) == [Stage.SWISS] * 3
