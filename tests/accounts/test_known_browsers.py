"""Wrong guesses at a name must not lock its owner out."""

import pytest
from django.contrib.auth import get_user
from django.test import Client

from accounts import known_browsers
from accounts.models import KnownBrowser, User
from tests.support.people import PASSWORD, client_of, new_member

pytestmark = pytest.mark.django_db

ADDRESS = "angela@example.com"


@pytest.fixture(autouse=True)
def owner(db, limit):
    limit(login_failed="2/5m/key")
    return new_member("Ángela", email=ADDRESS)


def attempt(browser, login="Ángela", password=PASSWORD):
    return browser.post("/accounts/login/", {"login": login, "password": password}).status_code


def browser_of(*names):
    browser = Client()
    for name in names:
        assert attempt(browser, name) == 302
        del browser.cookies["sessionid"]
    return browser


def lock_out(login="Ángela", browser=None):
    assert [attempt(browser or Client(), login, "wrong") for _ in "123"] == [200, 200, 429]


@pytest.mark.parametrize("login", ["ÁNGELA", ADDRESS])
def test_a_browser_that_has_signed_in_gets_in_and_no_other(login):
    new_member("Ciro")
    shared, strangers, forged = browser_of("Ángela", "Ciro"), browser_of("Ciro"), Client()
    forged.cookies["browser"] = KnownBrowser.objects.get(user__username="Ángela").digest
    lock_out(login)
    assert [attempt(each, login) for each in (strangers, forged, shared)] == [429, 429, 302]


def test_it_has_a_limit_of_its_own():
    phone, laptop = browser_of("Ángela"), browser_of("Ángela")
    lock_out(browser=phone)
    assert [attempt(each) for each in (phone, laptop, Client())] == [429, 302, 302]


def test_it_is_still_known_after_a_new_password(owner):
    browser = browser_of("Ángela")
    owner.user.set_password("as-de-oros-11")
    owner.user.save()
    lock_out()
    assert attempt(browser, password="as-de-oros-11") == 302


def test_a_session_with_no_such_cookie_reauthenticates_and_is_known_on_signing_out(owner):
    browser = client_of(owner)
    lock_out()
    assert browser.post("/accounts/reauthenticate/", {"password": PASSWORD}).status_code == 302
    browser.post("/accounts/logout/")
    assert attempt(browser) == 302


def test_giving_anothers_address_earns_no_guesses_at_their_password():
    ciro = new_member("Ciro", email=ADDRESS).user
    browser = browser_of("Ciro")
    ciro.set_password("as-de-oros-11")
    ciro.save()
    lock_out(ADDRESS)
    attempt(browser, ADDRESS)
    assert get_user(browser).is_anonymous
    attempt(browser, ADDRESS, "as-de-oros-11")
    assert get_user(browser) == ciro


def test_only_the_latest_are_kept_and_they_go_with_the_account(monkeypatch):
    monkeypatch.setattr(known_browsers, "MOST", 2)
    browsers = [browser_of("Ángela") for _ in "123"]
    lock_out()
    assert [attempt(each) for each in browsers] == [429, 302, 302]
    User.objects.get().delete()
    assert not KnownBrowser.objects.exists()


def test_the_browser_forgotten_is_the_one_unused_for_longest(monkeypatch):
    monkeypatch.setattr(known_browsers, "MOST", 2)
    daily, borrowed = browser_of("Ángela"), browser_of("Ángela")
    assert attempt(daily) == 302
    del daily.cookies["sessionid"]
    browser_of("Ángela")
    lock_out()
    assert [attempt(each) for each in (borrowed, daily)] == [429, 302]
