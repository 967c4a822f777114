import pytest
from django.core.exceptions import PermissionDenied
from django.test import Client
from django.views import defaults


@pytest.mark.django_db
def test_each_refusal_is_a_page_of_the_site(client, rf):
    crowded = "&".join(["a=1"] * 400)
    for response, status, words in [
        (client.get("/profile/history/?before=x"), 400, "made no sense"),
        (client.get("/", headers={"host": "not allowed"}), 400, "made no sense"),
        (client.get(f"/accounts/login/?{crowded}"), 400, "made no sense"),
        (defaults.permission_denied(rf.get("/"), PermissionDenied()), 403, "not yours"),
        (Client(enforce_csrf_checks=True).post("/preferences/"), 403, "gone stale"),
        (client.get("/tute/"), 404, "not in the pack"),
    ]:
        assert response.status_code == status
        assert words in response.text
        assert "site-footer" in response.text


def test_the_500_page_needs_no_database(rf):
    assert "We dropped the cards" in defaults.server_error(rf.get("/")).text
