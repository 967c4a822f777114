from ipaddress import ip_network

import pytest
from django.test import Client

from brisca_site.hosting.middleware.size_limits import LONGEST_URL

SECRET = "s3cret-t0ken"

pytestmark = pytest.mark.django_db


def test_a_crash_is_logged_under_the_id_that_the_visitor_is_given(log, failing_with):
    with failing_with(ZeroDivisionError()):
        response = Client(raise_request_exception=False).get("/healthz")
    crash, access = log
    assert response.status_code == 500
    assert "ZeroDivisionError" in crash
    assert response["X-Request-ID"] in crash
    assert f"{response['X-Request-ID']} GET /healthz 500" in access


def test_no_log_line_holds_a_key_from_a_path_a_query_or_a_form(log, failing_with):
    client = Client(enforce_csrf_checks=True, raise_request_exception=False)
    reset_link = f"/accounts/password/reset/key/1-{SECRET}/"
    statuses = [
        client.get(reset_link).status_code,
        client.get(f"/accounts/login/?next=/{SECRET}/").status_code,
        client.get(f"/{SECRET}/ñ").status_code,
        client.post(reset_link, {"password1": SECRET}).status_code,
    ]
    with failing_with(ZeroDivisionError()):
        statuses.append(client.get(f"/accounts/password/reset/key/1-ñ{SECRET}/").status_code)
    assert statuses == [200, 200, 404, 403, 500]
    assert len(log) == len(statuses) + 2
    assert [line for line in log if SECRET in line] == []


def test_only_a_configured_proxy_can_set_the_scheme_or_the_request_id(client, settings):
    claims = {"X-Forwarded-Proto": "https", "X-Request-ID": "from-the-proxy"}
    response = client.get("/healthz", headers=claims)
    assert not response.wsgi_request.is_secure()
    assert response["X-Request-ID"] != "from-the-proxy"

    settings.TRUSTED_PROXIES = [ip_network("127.0.0.1")]
    response = client.get("/healthz", headers=claims)
    assert response.wsgi_request.is_secure()
    assert response["X-Request-ID"] == "from-the-proxy"


def test_an_oversized_request_is_refused_unread(client, django_assert_num_queries):
    largest = 64 * 1024
    with django_assert_num_queries(0):
        body = client.post("/accounts/login/", {"login": "x" * largest})
        url = client.get("/leaderboard/", {"level": "x" * LONGEST_URL})
    assert (body.status_code, url.status_code) == (413, 414)
    assert str(largest) in body.text
    assert str(LONGEST_URL) in url.text


def test_too_many_fields_or_any_file_is_a_bad_request(client, settings, tmp_path):
    fields = {f"f{n}": "" for n in range(settings.DATA_UPLOAD_MAX_NUMBER_FIELDS + 1)}
    assert client.post("/matches/new/", fields).status_code == 400
    with (tmp_path / "upload").open("w+") as file:
        assert client.post("/accounts/login/", {"login": file}).status_code == 400


def test_the_policy_allows_nothing_inline_and_no_other_origin(client):
    policy = client.get("/")["Content-Security-Policy"]
    directives = dict(directive.split(" ", 1) for directive in policy.split("; "))
    assert directives["default-src"] == directives["script-src"] == "'self'"
    assert set(" ".join(directives.values()).split()) == {"'self'", "'none'", "data:"}
