from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.utils import timezone

from accounts.models import User
from tests.support.people import PASSWORD, client_of, new_member
from tests.support.play import resign, start
from tests.support.tables import soup_of

PAGE = "/profile/name/"


def rename(member, name):
    return client_of(member).post(PAGE, {"username": name})


def name_of(member):
    return User.objects.get(player=member).username


def test_a_member_keeps_their_history_and_sessions_and_signs_in_by_the_new_name(member, client):
    match, browser = start(member), client_of(member)
    resign(match)
    assert PAGE in browser.get("/profile/").text
    profile = browser.post(PAGE, {"username": "Nuria"}, follow=True).text
    assert "Nuria" in profile
    assert str(match.pk) in profile
    client.post("/accounts/login/", {"login": "nuria", "password": PASSWORD})
    assert get_user(client) == member.user


def test_the_next_change_waits_thirty_days(member, time_machine):
    rename(member, "Nuria")
    time_machine.move_to(timezone.now() + timedelta(days=29))
    assert "Your next change can be on 11 Sep 2026" in soup_of(rename(member, "Pepa")).text
    assert name_of(member) == "Nuria"
    time_machine.shift(timedelta(days=1))
    rename(member, "Pepa")
    assert name_of(member) == "Pepa"


def test_clearing_the_date_ends_the_wait(member):
    rename(member, "Nuria")
    User.objects.update(renamed_at=None)
    assert rename(member, "Pepa").status_code == 302


def test_only_the_case_may_change(member):
    rename(member, "ÁNGELA")
    assert name_of(member) == "ÁNGELA"


@pytest.mark.parametrize("name", ["", "Ángela", "CIRO", "Cir\u043e", "Admin", "a b", "a" * 21])
def test_a_refused_name_does_not_use_up_the_change(member, name):
    new_member("Ciro")
    assert "errorlist" in rename(member, name).text
    assert User.objects.get(username="Ángela").renamed_at is None


def test_whoever_loses_a_race_for_a_name_is_told(member, monkeypatch):
    new_member("Ciro")
    monkeypatch.setattr(User.objects, "named_like", lambda name: [])
    assert "already has that name" in rename(member, "ciro").text
    assert name_of(member) == "Ángela"


def test_a_guest_is_asked_to_sign_in(db):
    assert Client().post(PAGE, {"username": "Pepa"}).url.startswith("/accounts/login/")


def test_it_is_rate_limited(member, limit):
    limit(rename="1/m/key")
    assert [rename(member, "Admin").status_code for _ in range(2)] == [400, 429]
