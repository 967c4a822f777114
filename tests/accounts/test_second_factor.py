import json
import time

import pytest
from allauth.mfa.models import Authenticator
from allauth.mfa.totp.internal.auth import format_hotp_value, hotp_value
from allauth.socialaccount.models import SocialAccount
from django.contrib.auth import get_user
from django.core.management import CommandError, call_command
from django.test import Client

from accounts.models import User
from tests.support.people import PASSWORD, client_of, new_member, reset_link, sign_in
from tests.support.play import start
from tests.test_translations import PREFIXES, left_in_english

HOME = "/accounts/second-factor/"
ASK = f"{HOME}authenticate/"


def code_of(key):
    return format_hotp_value(hotp_value(key, int(time.time()) // 30))


@pytest.fixture
def staff(db):
    return new_member("Ciro", is_staff=True, is_superuser=True)


@pytest.fixture
def own_browser(staff):
    client = client_of(staff)
    client.post("/accounts/reauthenticate/", {"password": PASSWORD})
    return client


@pytest.fixture
def key(own_browser):
    key = own_browser.get(f"{HOME}on/").context["form"].secret
    assert own_browser.post(f"{HOME}on/", {"code": code_of(key)}).url == f"{HOME}codes/"
    return key


def test_it_is_offered_to_staff_alone_and_takes_their_password(staff, member):
    assert HOME in client_of(staff).get("/profile/").text
    assert HOME in client_of(staff).get("/admin/").text
    assert client_of(staff).get(f"{HOME}on/").url.startswith("/accounts/reauthenticate/")
    assert HOME not in client_of(member).get("/profile/").text
    assert client_of(member).get(f"{HOME}on/").status_code == 404


def test_a_password_is_not_enough_and_a_guests_match_follows_the_code(staff, key, guest):
    match, client = start(guest), client_of(guest)
    assert sign_in(client, staff).url == ASK
    for answer in ({}, {"code": ""}, {"code": "wrong"}, {"code": "²\0"}, {"code": "²é"}):
        assert client.post(ASK, answer).status_code in (200, 302)
        assert client.get("/admin/").status_code == 302
    client.post(ASK, {"code": code_of(key)})
    assert client.get("/admin/").status_code == 200
    assert match.seats.filter(player=staff).exists()


@pytest.mark.parametrize("kept", ["is_staff", "is_superuser"])
def test_a_session_from_before_it_was_turned_on_ends_whichever_power_is_kept(staff, request, kept):
    earlier = client_of(staff)
    request.getfixturevalue("key")
    User.objects.update(**{"is_staff": False, "is_superuser": False, kept: True})
    assert earlier.get("/profile/name/").url.startswith("/accounts/login/")


def test_cancelling_leaves_a_guest_their_match(staff, key, guest):
    match, client = start(guest), client_of(guest)
    sign_in(client, staff)
    client.post("/accounts/logout/")
    assert client.post(ASK, {"code": code_of(key)}).url == "/accounts/login/"
    assert client.get(match.get_absolute_url()).status_code == 200


def test_the_provider_is_not_enough(staff, key, provider, client):
    SocialAccount.objects.create(user=staff.user, provider=provider.url, uid="1001")
    assert provider.sign_in(client, "/es", next="/es/daily/").url == f"/es{ASK}"
    assert get_user(client).is_anonymous
    assert client.post(f"/es{ASK}", {"code": code_of(key)}).url == "/es/daily/"
    assert get_user(client) == staff.user


def test_a_password_reset_is_not_enough(staff, key, client):
    staff.user.refresh_from_db()
    page = client.get(reset_link(staff.user)).url
    assert "done" in client.post(page, {"password1": PASSWORD, "password2": PASSWORD}).url
    assert get_user(client).is_anonymous
    assert sign_in(client, staff).url == ASK


def test_a_recovery_code_works_once(staff, key, own_browser, client):
    code = own_browser.get(f"{HOME}codes/").context["unused_codes"][0]
    for works in (True, False):
        client.logout()
        sign_in(client, staff)
        client.post(ASK, {"code": code})
        assert get_user(client).is_authenticated is works


def test_guessing_codes_is_stopped(staff, key, client):
    sign_in(client, staff)
    for code in ["wrong"] * 10 + [code_of(key)]:
        client.post(ASK, {"code": code})
    assert get_user(client).is_anonymous


def test_wrong_codes_elsewhere_leave_a_known_browser_its_own_allowance(staff, key, own_browser):
    own_browser.post("/accounts/logout/")
    for browser in (Client(), own_browser):
        sign_in(browser, staff)
        answers = [browser.post(ASK, {"code": "wrong"}).status_code for _ in range(11)]
        assert answers == [200] * 10 + [429]


def test_reloading_the_page_keeps_its_key_and_turning_it_on_again_makes_another(own_browser):
    def shown():
        return own_browser.get(f"{HOME}on/").context["form"].secret

    first = shown()
    assert shown() == first
    assert own_browser.post(f"{HOME}on/", {"code": "wrong"}).context["form"].secret == first
    assert own_browser.post(f"{HOME}on/", {"code": code_of(first)}).url == f"{HOME}codes/"
    own_browser.post(f"{HOME}off/")
    assert shown() != first


def test_turning_it_on_ends_the_sessions_that_gave_no_code(staff, own_browser, request):
    elsewhere = client_of(staff)
    request.getfixturevalue("key")
    assert [each.get("/admin/").status_code for each in (own_browser, elsewhere)] == [200, 302]


def test_a_suspended_member_of_staff_still_needs_the_code_and_has_no_powers(staff, key, client):
    User.objects.update(is_active=False)
    assert sign_in(client, staff).url == ASK
    assert get_user(client).is_anonymous
    client.post(ASK, {"code": code_of(key)})
    assert client.get("/admin/").status_code == 403


def test_without_the_sealing_key_it_fails_closed_and_says_why(
    staff, key, own_browser, client, settings, caplog
):
    recovery_code = own_browser.get(f"{HOME}codes/").context["unused_codes"][0]
    kept, settings.SEALING_KEYS = settings.SEALING_KEYS, ["another"]
    sign_in(client, staff)
    pages = [client.post(ASK, {"code": code}) for code in (code_of(key), recovery_code)]
    for page in [*pages, own_browser.get(f"{HOME}codes/")]:
        assert (page.status_code, "has lost the key" in page.text) == (409, True)
    assert get_user(client).is_anonymous
    assert "reset_second_factor" in caplog.text
    settings.SEALING_KEYS += kept
    client.post(ASK, {"code": code_of(key)})
    assert get_user(client) == staff.user


def test_its_owner_turns_it_off_even_after_leaving_the_staff(staff, key, own_browser):
    staff.user.is_staff = False
    staff.user.save()
    own_browser.post(f"{HOME}off/")
    assert not Authenticator.objects.exists()


def test_the_operator_resets_a_lost_one(staff, key, client):
    call_command("reset_second_factor", "CIRO")
    assert sign_in(client, staff).url == "/"
    with pytest.raises(CommandError, match="Nobody is named"):
        call_command("reset_second_factor", "Pepa")


def test_the_key_is_in_no_admin_page_or_download_and_goes_with_the_account(key, own_browser):
    for model in ("mfa/authenticator", "socialaccount/socialaccount"):
        assert own_browser.get(f"/admin/{model}/").status_code == 404
    download = own_browser.post("/profile/download/", {"password": PASSWORD})
    text = b"".join(download.streaming_content).decode()
    assert len(json.loads(text)["account"]["second_factors"]) == 2
    assert key not in text
    own_browser.post("/profile/delete/", {"password": PASSWORD})
    assert not Authenticator.objects.exists()


def test_its_pages_are_translated(staff, key, own_browser, client):
    sign_in(client, staff)
    own_browser.get("/profile/")  # Shows the notices so far.
    visits = [(own_browser, HOME + page) for page in ("", "off/", "codes/", "codes/new/")]
    for browser, path in [*visits, (client, ASK)]:
        assert left_in_english(browser.get(prefix + path).text for prefix in PREFIXES) == set()
