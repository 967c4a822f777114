import pytest

from games.bots import Level, will_search
from matches import computer
from matches.moves import current_state
from tests.support.play import play_until, start

pytestmark = pytest.mark.django_db


def holds_up_other_searches(state, monkeypatch):
    monkeypatch.setattr("games.bots.choose", lambda *_: computer.ONE_SEARCH_AT_A_TIME.locked())
    return computer.advise(state, 0)


def test_searches_take_turns(guest, monkeypatch):
    late = play_until(start(guest), lambda state: will_search(state.hand.view(0), Level.HARD))
    assert holds_up_other_searches(late, monkeypatch) is True


def test_a_quick_move_takes_no_turn(guest, monkeypatch):
    assert holds_up_other_searches(current_state(start(guest).pk), monkeypatch) is False
