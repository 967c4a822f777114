"""Players who can be told things while they are away, and a push service on the loopback."""

from datetime import timedelta
from uuid import UUID

import pytest
from django.utils import timezone

from benchmarks.rig.push_service import GOOGLE, Browser, PushService
from benchmarks.rig.servers import wait_until
from notices.models import Alert, Dispatch, Mail, Subscription, Topic, Wishes
from notices.push import sending
from notices.tasks import send_alerts
from tests.support.people import client_of


def within_reach(player, **wishes):
    """So that `alerts.send` writes a row for them. With no session, it is never pushed."""
    defaults = {"language": "en", "origin": "http://testserver"}
    Wishes.objects.update_or_create(player=player, defaults=defaults | wishes)
    Subscription.objects.create(player=player, **Browser().subscription)
    return player


def leave_word_for(player):
    """A row in every table of alerts."""
    within_reach(player)
    daily = {"reader": player, "topic": Topic.DAILY, "subject": UUID(int=0)}
    tomorrow = timezone.now() + timedelta(days=1)
    Alert.objects.create(due_at=tomorrow, **daily)
    Dispatch.objects.create(since=tomorrow, due_at=tomorrow, **daily)


def subscribed(player, host=GOOGLE, browser=None, **fields):
    """A browser of theirs that has turned push on. Its `client` has its session."""
    browser = browser or Browser(host)
    browser.client = client_of(player)
    turned_on = browser.client.post("/notifications/on/", browser.subscription | fields)
    assert turned_on.status_code == 204
    return browser


@pytest.fixture
def push_service(transactional_db, monkeypatch):
    """Pushes leave from other threads, so the test commits."""
    with PushService() as service:
        for name, value in service.env.items():
            monkeypatch.setenv(name, value)
        yield service
    wait_until(lambda: not sending._in_hand)


@pytest.fixture
def run_job(push_service, time_machine):
    """Lets time pass, runs the job, and waits until all that it began has ended."""

    def run(**span):
        time_machine.shift(timedelta(**span))
        send_alerts()
        wait_until(lambda: not sending._in_hand)
        wait_until(lambda: not Mail.objects.filter(state=Mail.State.WAITING).exists())

    time_machine.move_to(timezone.now())
    return run
