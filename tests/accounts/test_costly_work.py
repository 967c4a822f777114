import time
from types import SimpleNamespace

import pytest
from django.core.cache import cache

from accounts import costly_work
from accounts.costly_work import CLAIM_SECONDS, BusyError, claim, one_slice

pytestmark = pytest.mark.django_db


def is_free(work):
    try:
        with claim(work):
            return True
    except BusyError:
        return False


def test_work_has_one_claimant_until_they_finish_or_fail():
    with claim("this"):
        assert [is_free("this"), is_free("this"), is_free("that")] == [False, False, True]
    with pytest.raises(ZeroDivisionError), claim("this"):
        raise ZeroDivisionError
    assert is_free("this")


def test_the_claim_of_a_process_that_died_lapses(time_machine, monkeypatch):
    with monkeypatch.context() as dying:
        dying.setattr(cache, "delete", lambda key: None)
        assert is_free("this")
    assert not is_free("this")
    time_machine.move_to(time.time() + CLAIM_SECONDS + 1)
    assert is_free("this")


def test_different_pieces_of_work_cannot_take_all_of_a_processs_threads():
    with claim("first"), claim("second"):
        assert not is_free("third")
    assert is_free("third")


@pytest.mark.parametrize(("seconds", "steps", "messages"), [(0, [0], 1), (3600, [0, 1, 2], 0)])
def test_a_slice_that_is_over_stops_and_sends_for_the_next(monkeypatch, seconds, steps, messages):
    monkeypatch.setattr(costly_work, "SLICE_SECONDS", seconds)
    done, sent = [], []
    with one_slice(SimpleNamespace(apply_async=lambda expires: sent.append(expires))) as checkpoint:
        for step in range(3):
            done.append(step)
            checkpoint()
    assert (done, len(sent)) == (steps, messages)
