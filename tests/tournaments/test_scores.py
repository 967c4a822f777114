from itertools import product

import pytest

from games.rules import Game, Variant
from tests.support.competitions import obstacle_to
from tournaments.competition import Fixture
from tournaments.errors import CannotError, Obstacle
from tournaments.scores import check_scores, possible_scores


def reachable(variant):
    """By playing hand after hand until the match is over."""
    ends, open_scores = set(), {(0, 0)}
    while open_scores:
        ours, theirs = open_scores.pop()
        if variant.plays_all:
            is_over = ours + theirs >= variant.length and ours != theirs
        else:
            is_over = variant.length in (ours, theirs)
        if is_over:
            ends.add((ours, theirs))
        else:
            open_scores |= {(ours + 1, theirs), (ours, theirs + 1)}
    return ends


def is_accepted(variant, scores):
    try:
        check_scores(variant, Fixture((1, 2)), scores)
    except CannotError:
        return False
    return True


@pytest.mark.parametrize(
    ("length", "plays_all"), [*product(range(1, 8), [False]), *product(range(1, 12), [True])]
)
def test_a_score_is_accepted_and_offered_only_if_play_can_reach_it(length, plays_all):
    variant = Variant(Game.BRISCOLA, 4, length, plays_all=plays_all)

    accepted = {each for each in product(range(-2, 14), repeat=2) if is_accepted(variant, each)}

    assert accepted == reachable(variant)
    assert sorted(possible_scores(variant)) == sorted((a, b) for a, b in accepted if a > b)


@pytest.mark.parametrize(
    ("scores", "obstacle"),
    [
        ((2, 1, -1, -1, 0), Obstacle.NOT_BALANCED),
        ((44, -11, -11, -11, -11), Obstacle.TOO_MANY_POINTS),
        ((1, -1), Obstacle.SCORES_MISSING),
    ],
)
def test_chiamata_refuses_points_that_five_hands_cannot_give(scores, obstacle):
    table = Fixture((1, 2, 3, 4, 5))

    assert obstacle_to(check_scores, Variant.chiamata(), table, scores) == obstacle


def test_points_need_not_balance_where_the_computer_has_the_rest():
    check_scores(Variant.chiamata(), Fixture((1, 2, 3)), (40, -10, -10))
