import shutil
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from django.db import OperationalError, connection
from django.test import Client

from brisca_site.hosting.outages import means_database_is_away
from matches.models import Match
from tests.support.people import client_of

pytestmark = pytest.mark.django_db

START = {"game": "brisca", "players": 2, "level": "easy"}


def test_healthz_answers_while_the_database_does(client, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert client.get("/healthz").status_code == 200


@pytest.mark.parametrize("path", ["/healthz", "/", "/es/profile/", "/no-such-page/"])
def test_with_the_database_away_every_page_is_a_plain_503_until_it_is_back(
    member, path, log, failing_with
):
    client = client_of(member, raise_request_exception=False)
    with failing_with(OperationalError("connection refused")):
        response = client.get(path)
    assert (response.status_code, response["Retry-After"]) == (503, "5")
    assert response.text.count("<h1") == 1
    assert "Traceback" not in "".join(log)
    assert client.get("/").status_code == 200


def test_a_faulty_query_is_not_taken_for_an_outage():
    with pytest.raises(Exception, match="no_such_table") as error, connection.cursor() as cursor:
        cursor.execute("SELECT * FROM no_such_table")
    assert not means_database_is_away(error.value)


@contextmanager
def database_with(setting, value, usual):
    command = "PRAGMA" if connection.vendor == "sqlite" else "SET"
    with connection.cursor() as cursor:
        cursor.execute(f"{command} {setting} = {value}")
        try:
            yield
        finally:
            cursor.execute(f"{command} {setting} = {usual}")


def test_a_database_that_takes_no_writes_is_an_outage_and_no_rate_limit(transactional_db):
    client = Client(raise_request_exception=False)
    setting = "query_only" if connection.vendor == "sqlite" else "default_transaction_read_only"
    with database_with(setting, "true", usual="false"):
        assert client.post("/matches/new/", START).status_code == 503
        assert client.get("/healthz").status_code == 503
        assert client.get("/brisca/rules/").status_code == 200
    assert not Match.objects.exists()
    assert client.get("/healthz").status_code == 200
    assert client.post("/matches/new/", START).status_code == 302


@pytest.mark.skipif(connection.vendor != "sqlite", reason="only SQLite can be given a size")
def test_a_full_database_says_so_to_players_and_to_healthz(transactional_db):
    client = Client(raise_request_exception=False)
    connection.cursor().execute("VACUUM")
    with database_with("max_page_count", 1, usual=2**30):
        answers = (client.post("/matches/new/", START) for _ in range(50))
        refusal = next(answer for answer in answers if answer.status_code != 302)
        for answer in (refusal, client.get("/healthz")):
            assert (answer.status_code, "disk is full" in answer.text) == (503, True)
    assert client.get("/healthz").status_code == 200


def test_healthz_tells_of_a_full_data_folder_before_any_write_fails(client, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=4096))
    answer = client.get("/healthz")
    assert (answer.status_code, "disk is full" in answer.text) == (503, True)
