import pytest

from tests.support.tournaments import draw_next, new_tournament
from tournaments.errors import CannotError, Obstacle
from tournaments.refusals import in_words

FACTS = dict.fromkeys(["fewest", "most", "places", "count", "hands", "played", "total"], 2)


@pytest.fixture
def state(member):
    return draw_next(new_tournament(member, 12, "swiss"))


def test_every_obstacle_has_words_of_its_own(state):
    errors = (CannotError(obstacle, fixtures=[1], **FACTS) for obstacle in Obstacle)
    assert len({str(in_words(error, state)) for error in errors}) == len(Obstacle)


def test_only_the_first_few_missing_results_are_named(state):
    error = CannotError(Obstacle.RESULTS_MISSING, fixtures=state.competition.outstanding)
    assert str(in_words(error, state)).endswith("table 4 of round 1 and 2 more.")
