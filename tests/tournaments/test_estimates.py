from dataclasses import replace

import pytest

from games.rules import Variant
from tests.support.tournaments import PAIRS
from tournaments.competition import Format, Plan
from tournaments.estimates import Estimate, better_format, estimate, suggestion
from tournaments.templatetags.tournament_estimates import rounds_and_time

KNOCKOUT = Plan(Format.KNOCKOUT, PAIRS)


@pytest.mark.parametrize(
    ("plan", "rounds", "minutes"),
    [
        (KNOCKOUT, 4, 4 * (3 * 7 + 5)),
        (replace(KNOCKOUT, online=True), 4, 4 * (3 * 4 + 1)),
        (Plan(Format.LEAGUE, replace(PAIRS, length=5, plays_all=True)), 11, 11 * (5 * 7 + 5)),
        (Plan(Format.TABLES, Variant.chiamata(10), rounds=2, final_table=True), 3, 3 * 75),
    ],
)
def test_a_round_lasts_as_long_as_its_longest_match(plan, rounds, minutes):
    assert estimate(plan, 11) == Estimate(plan.format, rounds, minutes)


@pytest.mark.parametrize(
    ("entries", "suggested"), [(6, "league"), (16, "groups"), (40, "swiss"), (100, "knockout")]
)
def test_the_fairest_format_that_fits_an_evening_is_suggested(entries, suggested):
    assert suggestion(KNOCKOUT, entries).format == suggested


def test_a_better_format_is_named_only_for_a_reason():
    assert better_format(KNOCKOUT, 16) is None
    assert better_format(KNOCKOUT, 200) is None
    assert better_format(KNOCKOUT, 4).format == Format.LEAGUE
    assert better_format(Plan(Format.LEAGUE, PAIRS), 16).format == Format.GROUPS


@pytest.mark.parametrize(
    ("minutes", "words"), [(26, "25 min"), (59, "1 h"), (104, "1 h 45 min"), (390 + 20, "7 h")]
)
def test_a_time_is_no_more_exact_than_it_deserves(minutes, words):
    assert rounds_and_time(Estimate(Format.SWISS, 2, minutes)) == f"2 rounds, about {words}"
