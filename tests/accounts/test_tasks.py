from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
import time_machine
from django.contrib.sessions.models import Session
from django.db import connection
from django.db.models.signals import post_delete
from django.utils import timezone

from accounts import tasks
from accounts.models import Player
from accounts.sessions import row_key
from matches.models import Match
from matches.moves import current_state
from tests.support.people import client_of, new_guest
from tests.support.play import start

pytestmark = pytest.mark.django_db


def in_days(days):
    return time_machine.travel(timezone.now() + timedelta(days=days))


@pytest.fixture(autouse=True)
def _small_batches(monkeypatch):
    monkeypatch.setattr(tasks, "BATCH", 2)


def test_only_expired_sessions_are_cleared():
    for _ in range(3):
        client_of(new_guest())
    with in_days(400):
        current = client_of(new_guest()).session.session_key
        assert (tasks.clear_sessions(), tasks.clear_sessions()) == (3, 0)
    assert Session.objects.get().pk == row_key(current)


def test_a_guest_is_forgotten_after_a_year_and_an_account_never(guest, member):
    start(guest)
    kept = start(member)
    with in_days(365):
        assert tasks.forget_guests() == 0
    with in_days(900):
        assert (tasks.forget_guests(), tasks.forget_guests()) == (1, 0)
    assert (Player.objects.get(), Match.objects.get()) == (member, kept)


def test_a_move_starts_the_guests_year_again(guest):
    match, client = start(guest), client_of(guest)
    table = match.get_absolute_url()
    with in_days(300):
        client.post(f"{table}move/", {"ply": current_state(match.pk).match.ply, "move": "auto"})
    with in_days(300 + 365):
        assert (tasks.forget_guests(), tasks.clear_sessions()) == (0, 0)
        assert client.get(table).status_code == 200


def test_one_guest_who_cannot_be_deleted_does_not_stop_the_rest(caplog):
    guests = [new_guest() for _ in range(5)]
    start(guests[1])

    def refuse(instance, **kwargs):
        if instance.guest_token == guests[1].guest_token:
            raise RuntimeError

    post_delete.connect(refuse, Player)
    try:
        with in_days(400):
            assert tasks.forget_guests() == 4
    finally:
        post_delete.disconnect(refuse, Player)
    assert Player.objects.get().seats.count() == 1
    assert f"Could not forget guest {guests[1].pk}" in caplog.text


@pytest.mark.django_db(transaction=True)
def test_runs_at_once_forget_each_guest_once(caplog):
    def run(_):
        try:
            return tasks.forget_guests()
        finally:
            connection.close()

    for _ in range(6):
        start(new_guest())
    with in_days(400), ThreadPoolExecutor() as pool:
        assert sum(pool.map(run, range(3))) == 6
    assert "Could not forget" not in caplog.text
