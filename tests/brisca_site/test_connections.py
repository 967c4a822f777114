import psycopg
import pytest
from django.db import connection

from brisca_site import connections
from tests.support.processes import database_url

pytestmark = [
    pytest.mark.skipif(connection.vendor != "postgresql", reason="only PostgreSQL is pooled"),
    pytest.mark.django_db(transaction=True),
]

END_THE_OTHERS = """
    SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid()
"""


def visit(client):
    status = client.get("/healthz").status_code
    connection.close()  # As the server does after a request, and the test client does not.
    return status


def visit_after_every_connection_has_ended(client):
    with connection.pool.connection(), connection.pool.connection():
        visit(client)
    for _ in range(connection.pool.max_size):
        visit(client)
    with psycopg.connect(database_url()) as other:
        assert len(other.execute(END_THE_OTHERS).fetchall()) >= 3
    return visit(client)


def test_connections_that_the_server_has_just_closed_cost_no_visitor_an_error(client, monkeypatch):
    monkeypatch.setattr(connections, "TRUSTED_SECONDS", 3600)
    assert visit_after_every_connection_has_ended(client) == 200


def test_nor_do_those_of_a_server_that_vanished_without_a_word(client, monkeypatch):
    monkeypatch.setattr(connections, "TRUSTED_SECONDS", 0)
    connections._trusted_until.clear()
    monkeypatch.setattr(connections, "_has_spoken", lambda idle: False)
    assert visit_after_every_connection_has_ended(client) == 200


def test_a_busy_connection_is_not_checked_each_time(client, monkeypatch):
    monkeypatch.setattr(connections, "TRUSTED_SECONDS", 3600)
    checked = []
    monkeypatch.setattr(connection, "is_usable", lambda: checked.append(connection.connection) or 1)
    for _ in range(3 * connection.pool.max_size):
        visit(client)
    assert len(checked) == len(set(checked))
