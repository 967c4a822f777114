from contextlib import closing
from unittest.mock import Mock

import pytest
from django.core.signals import request_finished
from django.test import RequestFactory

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
    monkeypatch.setattr("brisca_site.hosting.reaching._noted_at", 0)
    paired(new_guest(), new_guest())
    assert answer_to(RequestFactory().get(path).environ)[0] == "200 OK"
    assert Uptime.objects.exists() == is_noted
