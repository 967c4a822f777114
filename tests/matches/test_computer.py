from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, BrokenBarrierError

import pytest

from games.bots import Level, will_search
from matches import computer
from matches.moves import current_state
from tests.support.play import play_until, start

pytestmark = pytest.mark.django_db


@pytest.fixture
def late(guest):
    return play_until(start(guest), lambda state: will_search(state.hand.view(0), Level.HARD))


def think_together(states, monkeypatch, patience):
    """Whether the computer is ever thinking about all of these at once."""
    meeting = Barrier(len(states), timeout=patience)
    monkeypatch.setattr("games.bots.choose", lambda *question: meeting.wait())
    with ThreadPoolExecutor(len(states)) as pool:
        try:
            list(pool.map(lambda state: computer.advise(state, 0), states))
        except BrokenBarrierError:
            return False
    return True


def test_searches_take_turns(late, monkeypatch):
    assert not think_together([late, late], monkeypatch, patience=0.2)


def test_a_quick_move_does_not_wait_for_a_search(late, guest, monkeypatch):
    early = current_state(start(guest).pk)
    assert think_together([late, early], monkeypatch, patience=30)
