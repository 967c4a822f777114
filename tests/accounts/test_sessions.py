from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.sessions import SessionStore

pytestmark = pytest.mark.django_db


def stored(**data):
    session = SessionStore()
    session.update(data)
    session.save()
    return session.session_key


def test_of_two_requests_that_overlap_neither_undoes_the_other():
    key = stored(seeking=True, muted=["a"])
    slow, quick = SessionStore(key), SessionStore(key)
    slow["muted"] = ["a", "b"]
    quick["guest"] = "token"
    del quick["seeking"]
    quick.save()
    slow.save()
    assert dict(SessionStore(key).items()) == {"guest": "token", "muted": ["a", "b"]}


def test_a_session_expires(time_machine, settings):
    key = stored(guest="token")
    time_machine.move_to(timezone.now() + timedelta(seconds=settings.SESSION_COOKIE_AGE - 60))
    assert "guest" in SessionStore(key)
    time_machine.move_to(timezone.now() + timedelta(seconds=120))
    assert "guest" not in SessionStore(key)


def test_a_made_up_key_is_never_adopted():
    session = SessionStore("madeupbyavisitor")
    session["guest"] = "token"
    session.save()
    assert session.session_key != "madeupbyavisitor"
    assert Session.objects.count() == 1
