import pytest
import time_machine

from tests.leaderboard.support import at
from tests.support.people import new_member


@pytest.fixture
def clock(db):
    """It is noon, UTC, on `TODAY`, until the test moves it."""
    with time_machine.travel(at()) as traveller:
        yield traveller


@pytest.fixture
def ana(db):
    return new_member("Ana")


@pytest.fixture
def beppe(db):
    return new_member("Beppe")


@pytest.fixture
def carla(db):
    return new_member("Carla")
