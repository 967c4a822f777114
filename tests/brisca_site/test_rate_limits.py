from ipaddress import ip_network

import pytest
from django.contrib.auth import SESSION_KEY
from django.test import Client

from accounts.limits import rate_limited
from matches.models import Match
from tests.support.people import PASSWORD

START = {"game": "brisca", "players": 2, "level": "easy"}
CLASSROOM = 40
PROXY = "127.0.0.1"

pytestmark = pytest.mark.django_db


def start(client=None, **meta):
    return (client or Client()).post("/matches/new/", START, **meta)


def guess(name="Ángela", password="a guess", **meta):
    return Client().post("/accounts/login/", {"login": name, "password": password}, **meta)


def test_past_a_limit_nothing_is_done_and_the_answer_says_how_long_to_wait(limit, time_machine):
    limit(start_match="2/m/ip")
    *_, refusal = responses = [start() for _ in range(3)]
    assert [response.status_code for response in responses] == [302, 302, 429]
    assert "try again in a minute" in refusal.text
    assert Match.objects.count() == 2

    time_machine.move_to(Match.objects.latest("started_at").started_at)
    time_machine.shift(int(refusal["Retry-After"]))
    assert start().status_code == 302


def test_one_visitor_cannot_use_up_the_limit_of_their_whole_address(limit):
    limit(start_match="2/m/key,6/m/ip")
    keen = Client()
    assert [start(keen).status_code for _ in range(10)].count(429) >= 7
    assert start().status_code == 302


def test_a_classroom_signs_up_mistypes_signs_in_and_starts_within_a_minute():
    for number in range(CLASSROOM):
        pupil, name = Client(), f"pupil{number}"
        sign_up = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
        assert pupil.post("/accounts/signup/", sign_up).status_code == 302
        assert guess(name).status_code == 200
        assert guess(name, PASSWORD).status_code == 302
        assert start(pupil).status_code == 302


@pytest.mark.parametrize("name", ["signup", "login"])
def test_allauths_limits_answer_like_ours(limit, client, name):
    limit(**{name: "1/m/ip"})
    _, refusal = (client.post(f"/accounts/{name}/") for _ in range(2))
    assert (refusal.status_code, refusal["Retry-After"]) == (429, "60")


def test_guessing_one_password_is_stopped_however_the_name_or_the_host_is_spelt(member):
    spellings = ["Ángela", "ÁNGELA", "A\u0301ngela", "Áｎgela", " ángela"]
    assert {guess(name).status_code for name in spellings * 2} == {200}
    refusal = guess(password=PASSWORD, HTTP_HOST="localhost:1")
    assert (refusal.status_code, refusal["Retry-After"]) == (429, "300")


def test_the_admin_has_no_sign_in_of_its_own(member, client):
    member.user.is_staff = True
    member.user.save()
    response = client.post("/admin/login/", {"username": "Ángela", "password": PASSWORD})
    assert response.url.startswith("/accounts/login/")
    assert SESSION_KEY not in client.session


def test_a_limit_must_be_named_in_the_one_table():
    with pytest.raises(KeyError):
        rate_limited("misspelt")


@pytest.mark.parametrize(
    ("proxies", "first", "second", "are_told_apart"),
    [
        ([], "192.0.2.1", "192.0.2.2", False),
        (["192.0.2.0/24"], "192.0.2.1", "192.0.2.2", False),
        ([PROXY], "192.0.2.1", "192.0.2.2", True),
        ([PROXY], "198.51.100.1, 192.0.2.1", "198.51.100.2, 192.0.2.1", False),
        ([PROXY, "192.0.2.1"], "198.51.100.1, 192.0.2.1", "198.51.100.2, 192.0.2.1", True),
        ([PROXY], "2001:db8::1", "2001:db8::2", False),
        ([PROXY], "junk", "", False),
    ],
)
def test_a_forwarded_address_is_believed_only_from_a_configured_proxy(
    settings, limit, proxies, first, second, are_told_apart
):
    settings.TRUSTED_PROXIES = [ip_network(proxy) for proxy in proxies]
    limit(start_match="1/m/ip")
    assert start(HTTP_X_FORWARDED_FOR=first).status_code == 302
    assert start(HTTP_X_FORWARDED_FOR=second).status_code == (302 if are_told_apart else 429)
