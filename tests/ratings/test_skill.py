import random
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.bots import Level
from games.rules import STOCK_GAMES, Game
from games.rules.variant import RATED_LENGTHS
from matches.forms import RATED_TABLE_SIZES
from ratings.anchors import WINS_AGAINST_MEDIUM, anchor
from ratings.skill import NEWCOMER, Skill, after_match, lead_for

REGULAR = Skill(1500, 60)
MEDIUM = anchor(Game.BRISCOLA, 2, Level.MEDIUM)
TABLES = list(product(STOCK_GAMES, RATED_TABLE_SIZES))

skills = st.builds(Skill, st.floats(-2000, 5000), st.floats(0, NEWCOMER.deviation))


def played(own=REGULAR, opponent=REGULAR, *, won=True, hands_to_win=2, meetings=0):
    return after_match(own, [], [opponent], won=won, hands_to_win=hands_to_win, meetings=meetings)


def change(own=REGULAR, opponent=REGULAR, **terms):
    return played(own, opponent, **terms).points - own.points


@settings(derandomize=True, deadline=None)
@given(
    table=st.sampled_from(RATED_TABLE_SIZES).flatmap(
        lambda n: st.lists(skills, min_size=n, max_size=n)
    ),
    won=st.booleans(),
    hands_to_win=st.sampled_from(RATED_LENGTHS),
    meetings=st.integers(0, 1000),
)
def test_a_win_never_lowers_points_and_a_loss_never_raises_them(table, won, hands_to_win, meetings):
    (own, *partners), opponents = table[::2], table[1::2]
    new = after_match(
        own, partners, opponents, won=won, hands_to_win=hands_to_win, meetings=meetings
    )
    assert new.points >= own.points if won else new.points <= own.points
    assert 0 < new.deviation <= NEWCOMER.deviation


def test_between_equals_the_winner_gains_what_the_loser_loses():
    assert change(won=True) == pytest.approx(-change(won=False))


def test_beating_a_stronger_player_earns_more():
    assert change(opponent=Skill(1800, 60)) > change() > change(opponent=Skill(1200, 60))


def test_a_newcomer_moves_further_than_a_regular():
    assert change(NEWCOMER) > 5 * change(REGULAR)


def test_beating_an_unknown_player_tells_less_than_beating_an_anchor():
    assert change(opponent=NEWCOMER) < change(opponent=MEDIUM)


def test_a_longer_match_counts_for_more():
    assert change(hands_to_win=1) < change(hands_to_win=2) < change(hands_to_win=3)


def test_a_strong_partner_takes_some_of_the_credit():
    beside_weak, beside_strong = (
        after_match(REGULAR, [Skill(points, 60)], [REGULAR] * 2, won=True, hands_to_win=2)
        for points in (1300, 1700)
    )
    assert beside_strong.points < beside_weak.points


def test_a_newcomer_moves_less_in_pairs():
    in_pairs = after_match(NEWCOMER, [MEDIUM], [MEDIUM] * 2, won=True, hands_to_win=2)
    assert in_pairs.points < played(NEWCOMER, MEDIUM).points


@pytest.mark.parametrize("won", [True, False])
def test_a_third_meeting_weighs_half_whoever_wins(won):
    first, third = (played(NEWCOMER, won=won, meetings=n) for n in (0, 2))
    assert third.points == pytest.approx((NEWCOMER.points + first.points) / 2)
    assert third.deviation**2 == pytest.approx((NEWCOMER.deviation**2 + first.deviation**2) / 2)


def test_a_rating_is_settled_within_150_points():
    assert Skill(1500, 76).is_settled
    assert not Skill(1500, 77).is_settled


def test_idleness_unsettles_a_rating_slowly_and_keeps_its_points():
    assert REGULAR.after_idle(30).is_settled
    assert not REGULAR.after_idle(365).is_settled
    assert Skill(1800, 60).after_idle(100_000) == Skill(1800, NEWCOMER.deviation)


def test_a_clock_set_back_makes_nothing_surer():
    assert REGULAR.after_idle(-1000) == REGULAR


def test_playing_medium_as_well_as_hard_does_settles_near_hard():
    chance, skill = random.Random(1), NEWCOMER
    for _ in range(60):
        won = chance.random() < WINS_AGAINST_MEDIUM[Game.BRISCOLA, 2][Level.HARD]
        skill = played(skill, MEDIUM, won=won)
    assert skill.is_settled
    assert abs(skill.points - anchor(Game.BRISCOLA, 2, Level.HARD).points) < skill.margin


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_anchors_are_certain_and_rise_through_medium_at_1500(game, players):
    easy, medium, hard = (anchor(game, players, level) for level in Level)
    assert easy.points < medium.points == 1500 < hard.points
    assert easy.deviation == medium.deviation == hard.deviation == 0


@pytest.mark.parametrize("game", STOCK_GAMES)
def test_two_seats_share_a_pairs_measured_lead(game):
    lead = lead_for(WINS_AGAINST_MEDIUM[game, 4][Level.HARD], hands_to_win=2)
    assert 2 * anchor(game, 4, Level.HARD).points == pytest.approx(2 * MEDIUM.points + lead)
