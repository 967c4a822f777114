from unittest.mock import MagicMock

import pytest

from matches import computer
from matches.moves import current_state
from tests.support.play import play_until, start

pytestmark = pytest.mark.django_db


def holds_up_other_searches(state, monkeypatch):
    monkeypatch.setattr(computer, "ONE_SEARCH_AT_A_TIME", lock := MagicMock())
    computer.advise(state, 0)
    return lock.__enter__.called


def test_searches_take_turns(guest, monkeypatch):
    def is_leading_late(state):
        return 6 <= state.hand.public.stock_size <= 8 and not state.hand.public.trick

    late = play_until(start(guest), is_leading_late)
    assert holds_up_other_searches(late, monkeypatch) is True


def test_a_quick_move_takes_no_turn(guest, monkeypatch):
    assert holds_up_other_searches(current_state(start(guest).pk), monkeypatch) is False
