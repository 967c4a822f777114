from contextlib import ExitStack

import psycopg
import pytest
from celery import shared_task
from django.db import OperationalError, connection
from django.test import Client

from accounts.models import User
from brisca_site.hosting import database
from tests.support.processes import database_url

pytestmark = [
    pytest.mark.skipif(connection.vendor != "postgresql", reason="only PostgreSQL is a server"),
    pytest.mark.django_db(transaction=True),
]

SIGN_IN = {"login": "ana", "password": "a guess"}


@shared_task
def count_users():
    return User.objects.count()


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(database, "REQUEST_SECONDS", 0.5)
    monkeypatch.setattr(database, "TASK_SECONDS", 0.5)


@pytest.fixture
def blocker():
    """Until it commits, no query about users is answered. The server ends it if a test hangs."""
    with psycopg.connect(database_url()) as other:
        other.execute("SET idle_in_transaction_session_timeout = '30s'")
        other.execute(f"LOCK TABLE {User._meta.db_table}")
        yield other


def test_a_request_that_gets_no_answer_is_given_the_503(impatient, blocker, log, monkeypatch):
    client = Client(raise_request_exception=False)
    assert client.post("/accounts/login/", SIGN_IN).status_code == 503
    assert "did not answer in time" in "".join(log)

    connection.close()  # As the server does after a request, and the test client does not.
    blocker.commit()
    monkeypatch.undo()
    assert client.post("/accounts/login/", SIGN_IN).status_code == 200


def test_a_task_that_gets_no_answer_fails(impatient, blocker):
    with pytest.raises(OperationalError, match="did not answer in time"):
        count_users.apply().get()
    connection.close()


def test_a_command_waits_for_as_long_as_it_takes(impatient, client):
    client.get("/healthz"), count_users.apply()
    with connection.cursor() as cursor:
        cursor.execute("SELECT 'done' FROM pg_sleep(%s)", [2 * database.REQUEST_SECONDS])
        assert cursor.fetchone() == ("done",)


def test_connections_that_the_server_has_just_closed_cost_no_visitor_an_error(client):
    connection.close()
    with ExitStack() as stack:
        lent = [stack.enter_context(connection.pool.connection()) for _ in range(8)]
    with psycopg.connect(database_url()) as other:
        for each in lent:
            other.execute("SELECT pg_terminate_backend(%s, 5000)", [each.info.backend_pid])
    assert client.get("/healthz").status_code == 200
