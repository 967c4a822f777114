from contextlib import closing
from datetime import timedelta
from unittest.mock import Mock, call

import pytest
from django.core.signals import request_finished
from django.db import OperationalError
from django.test import RequestFactory

from brisca_site.hosting.reaching import VisitorLog
from brisca_site.wsgi import application
from matches.models import Uptime
from tests.support.people import new_guest
from tests.support.strangers import paired

CSRF_SECRET = "a" * 32
FORM = "application/x-www-form-urlencoded"
FIELD = 'Content-Disposition: form-data; name="csrfmiddlewaretoken"'


def answer_to(environ):
    statuses = []
    body = application(environ, lambda status, headers: statuses.append(status))
    return statuses[0], body


@pytest.mark.parametrize(
    ("content_type", "body"),
    [
        (f"{FORM}; charset=hex", f"csrfmiddlewaretoken={CSRF_SECRET}"),
        (f"{FORM}; x*=nope''%41", f"csrfmiddlewaretoken={CSRF_SECRET}"),
        (
            "multipart/form-data; charset=hex; boundary=B",
            f"--B\r\n{FIELD}\r\n\r\n{CSRF_SECRET}\r\n--B--",
        ),
    ],
)
def test_a_form_is_read_as_utf_8_whatever_charset_it_claims(transactional_db, content_type, body):
    request = RequestFactory().generic("POST", "/accounts/login/?next=/", body)
    claims = {"CONTENT_TYPE": content_type, "HTTP_COOKIE": f"csrftoken={CSRF_SECRET}"}
    assert answer_to(request.environ | claims)[0] == "200 OK"


def test_a_page_is_handed_over_whole_with_its_request_finished(transactional_db):
    finished = Mock()
    request_finished.connect(finished)
    _, body = answer_to(RequestFactory().get("/faq/").environ)
    request_finished.disconnect(finished)
    assert (type(body), len(body), finished.call_count) == (list, 1, 1)
    assert body[0].rstrip().endswith(b"</html>")


def test_a_file_is_still_streamed(transactional_db):
    _, body = answer_to(RequestFactory().get("/static/icons/logo.svg").environ)
    with closing(body):
        assert b"<svg" in b"".join(body)


@pytest.mark.parametrize(("path", "is_noted"), [("/faq/", True), ("/healthz", False)])
def test_a_visitor_keeps_the_clocks_running_and_a_health_check_does_not(
    transactional_db, monkeypatch, path, is_noted
):
    monkeypatch.setattr(application, "visitors", VisitorLog())
    paired(new_guest(), new_guest())
    assert answer_to(RequestFactory().get(path).environ)[0] == "200 OK"
    assert Uptime.objects.exists() == is_noted


def test_with_no_clock_running_only_the_first_post_is_noted(db, monkeypatch):
    monkeypatch.setattr("matches.uptime.PRECISION", timedelta(seconds=-1))
    visitors, rows = VisitorLog(), []
    for method in ("GET", "POST", "POST"):
        visitors.note(RequestFactory().generic(method, "/"))
        rows.append(Uptime.objects.all().delete()[0])
    assert rows == [0, 1, 0]


def test_a_process_tells_of_an_outage_when_it_starts_and_after_the_database_fails(monkeypatch):
    noted = Mock(side_effect=[None, OperationalError, None, None])
    monkeypatch.setattr("matches.uptime.note_reached", noted)
    monkeypatch.setattr("matches.uptime.PRECISION", timedelta(seconds=-1))
    monkeypatch.setattr("matches.uptime.is_needed", lambda: True)
    visitors = VisitorLog()
    for _ in range(4):
        visitors.note(RequestFactory().get("/"))
    assert noted.mock_calls == [call(after_outage=each) for each in (True, False, True, False)]
