import json
import re
import time
from urllib.parse import parse_qsl, urlsplit

import pytest
from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount, SocialToken
from django.contrib.auth import BACKEND_SESSION_KEY, get_user
from django.core.management import call_command
from django.test import Client

from accounts.models import User
from notices.tasks import send_mail
from tests.support.forms import button_on, press, twin_of
from tests.support.people import PASSWORD, client_of, new_member
from tests.support.play import start
from tests.support.provider import (
    ABSENT,
    ACCESS_TOKEN,
    BASIC,
    CLIENT_ID,
    DISCOVERY,
    HANG,
    NAME,
    POST,
    SECRET,
    TRICKLE,
    destination,
)
from tests.test_translations import PREFIXES, left_in_english

pytestmark = pytest.mark.django_db

LINK = "/accounts/provider/"
START, CHOOSE, CONFIRM = (f"{LINK}{step}/" for step in ("login", "name", "confirm"))
RESET = "/accounts/password/reset/"
NEW_PASSWORD = {"password1": PASSWORD, "password2": PASSWORD}


@pytest.fixture
def pepa(provider):
    """The browser of somebody who has no password."""
    client = Client()
    provider.sign_in(client)
    client.post(CHOOSE, {"username": "Pepa"})
    return client


def asked_by(leaving):
    return dict(parse_qsl(urlsplit(destination(leaving)).query))


def with_password_given(member):
    client = client_of(member)
    client.post("/accounts/reauthenticate/", {"password": PASSWORD})
    return client


def confirm(provider, client, sent_away):
    assert sent_away.url.startswith(CONFIRM)
    return client.get(provider.visit(client, client.post(sent_away.url)).url)


def assert_nothing_can_be_taken(client):
    def account():
        return [list(model.objects.values()) for model in (User, EmailAddress, SocialAccount)]

    before = account()
    for path, fields in (
        ("/accounts/password/set/", NEW_PASSWORD),
        ("/accounts/password/change/", NEW_PASSWORD),
        ("/accounts/email/", {"email": "thief@example.org", "action_add": ""}),
        (LINK, {"unlink": ""}),
        (LINK, {}),
        ("/profile/download/", {}),
        ("/profile/delete/", {}),
    ):
        answer = client.post(path, fields, follow=True)
        assert not answer.streaming
        assert 'http-equiv="refresh"' not in answer.text
    assert account() == before


def test_with_none_configured_no_page_mentions_one_and_its_routes_are_missing(client, member):
    for browser in (client, client_of(member)):
        for path in (LINK, START, CHOOSE, CONFIRM, f"{LINK}callback"):
            assert browser.get(path).status_code == browser.post(path).status_code == 404
        for path in ("/accounts/login/", "/accounts/signup/", "/profile/", "/privacy/"):
            page = browser.get(path, follow=True).text
            assert LINK not in page
            assert "sign in with" not in page.lower().replace("sign in with it", "")


class TestArriving:
    def test_a_guest_chooses_a_name_and_keeps_their_match(self, provider, guest):
        match, client = start(guest), client_of(guest)
        assert provider.sign_in(client, next="/daily/").url == CHOOSE
        assert "ruiz" not in client.get(CHOOSE).text.lower()
        assert client.post(CHOOSE, {"username": "Pepa"}).url == "/daily/"
        user = get_user(client)
        assert (user.username, user.has_usable_password()) == ("Pepa", False)
        assert client.session[BACKEND_SESSION_KEY] == "accounts.backends.FoldedNameBackend"
        assert match.seats.filter(player__user=user).exists()

    def test_they_come_back_to_the_same_account_with_what_they_played_since(
        self, provider, pepa, guest
    ):
        match, client = start(guest), client_of(guest)
        assert provider.sign_in(client, next="//elsewhere.example/").url == "/"
        assert get_user(client) == get_user(pepa)
        assert match.seats.filter(player__user=get_user(pepa)).exists()

    def test_nothing_of_the_providers_is_kept_but_an_id(self, provider, client):
        provider.sign_in(client)
        session = repr(dict(client.session))
        assert [text for text in ("ruiz", "Ruiz", ACCESS_TOKEN, "eyJ") if text in session] == []
        client.post(CHOOSE, {"username": "Pepa", "email": "pepa@example.org"})
        provider.sign_in(Client())
        assert list(SocialAccount.objects.values_list("uid", "extra_data")) == [("1001", {})]
        assert not SocialToken.objects.exists()
        assert not EmailAddress.objects.exists()

    @pytest.mark.parametrize("name", ["", "ÁNGELA", "Admin", "two words", "a\0b"])
    def test_the_name_follows_the_sites_rules(self, provider, client, member, name):
        provider.sign_in(client)
        assert "errorlist" in client.post(CHOOSE, {"username": name}).text
        assert User.objects.count() == 1

    def test_whoever_loses_a_race_for_a_name_chooses_another(
        self, provider, client, member, monkeypatch
    ):
        provider.sign_in(client)
        monkeypatch.setattr(User.objects, "named_like", lambda name: [])
        assert "already has that name" in client.post(CHOOSE, {"username": "Ángela"}).text
        assert client.post(CHOOSE, {"username": "Pepa"}).url == "/"

    def test_a_newcomer_may_choose_a_password_at_once(self, provider, client):
        provider.sign_in(client)
        for first, again in (("1234", "1234"), (PASSWORD, ""), ("", PASSWORD)):
            answers = {"username": "Pepa", "password1": first, "password2": again}
            assert "errorlist" in client.post(CHOOSE, answers).text
        client.post(CHOOSE, {"username": "Pepa", **NEW_PASSWORD})
        assert client.post("/profile/download/", {"password": PASSWORD}).streaming

    def test_an_abandoned_arrival_expires(self, provider, client, time_machine):
        provider.sign_in(client)
        time_machine.move_to(time.time() + 3600)
        assert "has expired" in client.post(CHOOSE, {"username": "Pepa"}).text

    def test_arriving_in_two_browsers_makes_one_account(self, provider):
        first, second = Client(), Client()
        provider.sign_in(first), provider.sign_in(second)
        first.post(CHOOSE, {"username": "Pepa"})
        page = second.post(CHOOSE, {"username": "Pepita"}, follow=True)
        assert "You already have an account" in page.text
        assert User.objects.count() == 1

    def test_two_taps_on_each_button_make_one_account(self, provider, client):
        button = button_on(client, "/accounts/login/", f"Continue with {NAME}")
        press(twin_of(client), button)
        provider.visit(client, press(client, button))
        button = button_on(client, CHOOSE, "Create an account")
        press(twin_of(client), button, CHOOSE, username="Pepa")
        assert press(client, button, CHOOSE, username="Pepa").url == "/"
        assert get_user(client) == User.objects.get()

    def test_a_matching_address_opens_no_account(self, provider, client):
        email = provider.claims["email"]
        new_member("Ciro", email=email).user.emailaddress_set.create(email=email, verified=True)
        assert provider.sign_in(client).url == CHOOSE
        assert get_user(client).is_anonymous

    def test_another_issuers_id_opens_no_account(self, provider, pepa, client):
        SocialAccount.objects.update(provider="https://earlier.example")
        assert provider.sign_in(client).url == CHOOSE

    def test_a_suspended_account_stays_shut(self, provider, pepa, client):
        User.objects.update(is_active=False)
        assert provider.sign_in(client).url == "/accounts/inactive/"

    def test_it_starts_only_by_post_and_is_rate_limited(self, provider, client, limit):
        limit(provider="1/m/ip")
        assert client.get(START).status_code == 405
        assert [client.post(START).status_code for _ in range(2)] == [200, 429]

    def test_every_language_has_one_callback_and_is_kept(self, provider, settings):
        settings.SITE_URL = urlsplit("http://localhost")
        pages = []
        for prefix in PREFIXES:
            client = Client(headers={"Accept-Language": "it" if prefix else "en"})
            leaving = client.post(prefix + START)
            assert asked_by(leaving)["redirect_uri"] == f"http://localhost{LINK}callback"
            assert asked_by(leaving)["scope"] == "openid"
            assert provider.visit(client, leaving).url == prefix + CHOOSE
            refusal = provider.visit(client, client.post(prefix + START), error="access_denied")
            pages.append((leaving.text, client.get(prefix + CHOOSE).text, refusal.text))
        assert [left_in_english(page) for page in zip(*pages, strict=True)] == [set()] * 3


class TestFaults:
    def test_a_refusal_says_so_and_keeps_the_way_back(self, provider, client):
        leaving = client.post(START, {"next": "/daily/"})
        page = provider.visit(client, leaving, error="access_denied")
        assert (page.status_code, "cancelled or refused" in page.text) == (403, True)
        assert 'href="/accounts/login/?next=/daily/"' in page.text

    def test_an_answer_counts_once_and_only_in_the_browser_that_asked(self, provider, client):
        back = provider.way_back(destination(client.post(START)))
        assert "has expired" in Client().get(back).text
        assert client.get(back).url == CHOOSE
        assert "has expired" in client.get(back).text

    @pytest.mark.parametrize("path", [DISCOVERY, "/token"])
    @pytest.mark.parametrize("fault", [HANG, TRICKLE], ids=["hang", "trickle"])
    def test_every_wait_has_a_deadline(self, provider, client, settings, path, fault):
        settings.SOCIALACCOUNT_REQUESTS_TIMEOUT = 0.5
        provider.faults[path] = fault
        page = client.post(START) if path == DISCOVERY else provider.sign_in(client)
        assert f"{NAME} did not answer" in page.text

    @pytest.mark.parametrize("path", [DISCOVERY, "/token"])
    @pytest.mark.parametrize(
        "fault",
        [
            *((200, body) for body in ("", "<html>", "[]", "7", "{}", '{"access_token": 1}')),
            (200, '{"access_token": "a", "id_token": "b"}'),
            (500, "{}"),
        ],
    )
    def test_junk_is_reported_and_not_remembered(self, provider, client, path, fault):
        provider.faults[path] = fault
        page = client.post(START) if path == DISCOVERY else provider.sign_in(client)
        assert (page.status_code, "cannot use" in page.text) == (424, True)
        provider.faults.clear()
        assert provider.sign_in(client).url == CHOOSE

    @pytest.mark.parametrize(
        ("name", "value", "logged"),
        [
            ("issuer", "https://another.example", "its issuer is 'https://another.example'"),
            ("issuer", None, "its issuer is None"),
            ("authorization_endpoint", "javascript:1", "authorization_endpoint is not"),
            ("authorization_endpoint", "https://[", "authorization_endpoint is not"),
            ("authorization_endpoint", "http://another.example/", "authorization_endpoint is not"),
            ("token_endpoint", "http://another.example/", "token_endpoint is not"),
            ("token_endpoint", 7, "token_endpoint is not"),
            ("token_endpoint_auth_methods_supported", 1, "offers neither"),
            ("token_endpoint_auth_methods_supported", ["private_key_jwt"], "offers neither"),
        ],
    )
    def test_a_bad_configuration_sends_nobody_away(
        self, provider, client, caplog, name, value, logged
    ):
        provider.document[name] = value
        assert "cannot use" in client.post(START).text
        assert logged in caplog.text

    @pytest.mark.parametrize(
        ("name", "value"),
        [
            *(("sub", sub) for sub in (None, "", 7, "a\0b", "9" * 300)),
            *(("aud", aud) for aud in ("another-site", f"{CLIENT_ID}2", [], {CLIENT_ID: 1})),
            *(("exp", exp) for exp in (1, "99999999999", float("inf"), float("nan"))),
            *(("iat", iat) for iat in (1, True, 10**11)),
            *((name, ABSENT) for name in ("iss", "sub", "aud", "exp", "iat")),
            ("iss", "https://another.example"),
            ("azp", "another-site"),
            ("nbf", 10**11),
        ],
    )
    def test_a_bad_identity_signs_nobody_in(self, provider, client, caplog, name, value):
        provider.claims[name] = value
        assert "cannot use" in provider.sign_in(client).text
        assert f"wrong or missing {name}" in caplog.text

    def test_a_token_for_several_sites_must_name_this_one_as_its_holder(self, provider, client):
        provider.claims["aud"] = [CLIENT_ID, "another-site"]
        assert "cannot use" in provider.sign_in(client).text
        provider.claims["azp"] = CLIENT_ID
        assert provider.sign_in(client).url == CHOOSE

    def test_the_log_says_why_it_refused_and_holds_no_secret(self, provider, client, caplog):
        provider.secret = "another"
        provider.sign_in(client)
        provider.visit(client, client.post(START), error="invalid_scope")
        provider.faults["/token"] = 400, json.dumps({"error": SECRET})
        provider.sign_in(client)
        said = caplog.text
        assert f"status 401 and invalid_client with {BASIC}" in said
        assert "sent the visitor back with invalid_scope" in said
        assert SECRET not in said


class TestKindsOfProvider:
    @pytest.mark.parametrize("method", [POST, BASIC])
    @pytest.mark.parametrize("lists", ["both", "its own", "none"])
    def test_the_secret_goes_as_the_site_was_registered(self, provider, settings, method, lists):
        provider.secret_method = method
        provider.secret = settings.OIDC_SECRET = "a+b:c%2F ñ"
        listed = {"both": [BASIC, POST], "its own": [method], "none": None}[lists]
        provider.document["token_endpoint_auth_methods_supported"] = listed
        assert provider.sign_in(Client()).url == CHOOSE
        provider.methods_tried.clear()
        assert provider.sign_in(Client()).url == CHOOSE
        assert provider.methods_tried == [method]

    def test_an_authorization_endpoint_keeps_its_query(self, provider, client):
        provider.document["authorization_endpoint"] = f"{provider.url}/authorize?p=sign%20in"
        leaving = client.post(START)
        assert asked_by(leaving).items() >= {("p", "sign in"), ("client_id", CLIENT_ID)}
        assert provider.visit(client, leaving).url == CHOOSE

    def test_an_issuer_may_end_in_a_slash(self, provider, client):
        provider.document["issuer"] = provider.claims["iss"] = f"{provider.url}/"
        assert provider.sign_in(client).url == CHOOSE


class TestLinking:
    def test_the_owner_gives_their_password_links_and_unlinks(self, provider, member, client):
        owner = client_of(member)
        leaving = owner.post(owner.post(LINK).url, {"password": PASSWORD})
        assert provider.visit(owner, leaving).url == LINK
        provider.sign_in(client)
        assert get_user(client) == member.user
        owner.post(LINK, {"unlink": ""})
        assert provider.sign_in(Client()).url == CHOOSE

    def test_signing_in_by_the_provider_is_not_giving_the_password(self, provider, member, client):
        SocialAccount.objects.create(user=member.user, provider=provider.url, uid="1001")
        provider.sign_in(client)
        assert get_user(client) == member.user
        assert_nothing_can_be_taken(client)

    def test_a_stale_sign_in_button_links_nothing(self, provider, member):
        assert client_of(member).post(START).url == "/"

    def test_another_players_identity_is_refused(self, provider, pepa, member):
        client = with_password_given(member)
        assert "another player" in provider.visit(client, client.post(LINK)).text
        assert SocialAccount.objects.get().user == get_user(pepa)

    def test_signing_out_on_the_way_links_nothing(self, provider, member):
        client = with_password_given(member)
        leaving = client.post(LINK)
        client.post("/accounts/logout/")
        assert provider.visit(client, leaving).status_code == 400
        assert not SocialAccount.objects.exists()

    def test_the_only_way_in_stays_until_there_is_a_password(self, provider, pepa):
        refusal = confirm(provider, pepa, pepa.post(LINK, {"unlink": ""}))
        assert "Choose a password first" in refusal.text
        pepa.post("/accounts/password/set/", NEW_PASSWORD)
        pepa.post(pepa.post(LINK, {"unlink": ""}).url, {"password": PASSWORD})
        assert not SocialAccount.objects.exists()


class TestWithNoPassword:
    def test_the_download_lists_the_link(self, provider, pepa):
        path = "/profile/download/"
        assert confirm(provider, pepa, pepa.get(path)).url == path
        account = json.loads(b"".join(pepa.post(path).streaming_content))["account"]
        [link] = account["sign_in_links"]
        assert (link["provider"], link["uid"]) == (provider.url, "1001")

    def test_deletion_erases_the_link(self, provider, pepa):
        confirm(provider, pepa, pepa.post("/profile/delete/"))
        assert User.objects.exists()
        pepa.post("/profile/delete/")
        assert not User.objects.exists()
        assert not SocialAccount.objects.exists()

    def test_a_new_address_goes_through_once_they_confirm(self, provider, pepa):
        held_up = pepa.post("/accounts/email/", {"email": "p@example.org", "action_add": ""})
        confirm(provider, pepa, held_up)
        assert get_user(pepa).email == "p@example.org"

    def test_confirming_lasts_minutes(self, provider, pepa, time_machine):
        confirm(provider, pepa, pepa.get("/accounts/password/set/"))
        assert pepa.get("/accounts/password/set/").status_code == 200
        time_machine.move_to(time.time() + 301)
        assert pepa.post("/accounts/password/set/", NEW_PASSWORD).url.startswith(CONFIRM)

    def test_somebody_elses_identity_confirms_nothing(self, provider, pepa):
        provider.claims["sub"] = "2002"
        leaving = pepa.post(CONFIRM)
        assert asked_by(leaving)["max_age"] == "0"
        assert "not the Nonna account" in provider.visit(pepa, leaving).text
        assert pepa.post("/profile/delete/").url.startswith(CONFIRM)

    @pytest.mark.parametrize("age", [90 * 86400, 120, -3600])
    def test_only_a_sign_in_made_just_now_confirms(self, provider, pepa, age):
        provider.claims["auth_time"] = time.time() - age
        assert provider.visit(pepa, pepa.post(CONFIRM)).status_code == 403
        assert_nothing_can_be_taken(pepa)

    @pytest.mark.parametrize(
        "auth_time",
        [ABSENT, None, "now", True, [], float("nan"), 10**400],
        ids=lambda each: type(each).__name__,
    )
    def test_with_no_time_of_signing_in_the_page_names_the_operator(
        self, provider, pepa, settings, auth_time
    ):
        provider.claims["auth_time"], settings.CONTACT = auth_time, "help@example.org"
        page = provider.visit(pepa, pepa.post(CONFIRM))
        assert (page.status_code, "help@example.org" in page.text) == (403, True)
        assert_nothing_can_be_taken(pepa)

    def test_after_signing_out_at_the_provider_they_go_on_from_the_refusal(self, provider, pepa):
        provider.claims["auth_time"] = 1
        page = provider.visit(pepa, pepa.post(pepa.get("/profile/download/").url))
        assert "Sign out of Nonna" in page.text
        del provider.claims["auth_time"]
        again = re.search(f'action="({CONFIRM}.*?)"', page.text)[1]
        assert pepa.get(provider.visit(pepa, pepa.post(again)).url).url == "/profile/download/"

    def test_with_no_time_of_signing_in_a_mailed_link_leads_to_their_data(
        self, provider, pepa, settings, mailoutbox
    ):
        provider.claims["auth_time"], settings.EMAIL_ENABLED = ABSENT, True
        get_user(pepa).emailaddress_set.create(email="p@example.org", verified=True, primary=True)
        assert RESET in provider.visit(pepa, pepa.post(CONFIRM)).text
        pepa.post(RESET, {"email": "p@example.org"})
        send_mail()
        link = re.search(r"http://testserver(\S+/key/\S+)", mailoutbox[0].body)[1]
        pepa.post(pepa.get(link).url, NEW_PASSWORD)
        pepa.post("/accounts/login/", {"login": "Pepa", "password": PASSWORD})
        assert pepa.post("/profile/download/", {"password": PASSWORD}).streaming

    def test_a_suspended_member_can_still_confirm_and_download(self, provider, pepa):
        User.objects.update(is_active=False)
        confirm(provider, pepa, pepa.get("/profile/download/"))
        assert pepa.post("/profile/download/").streaming

    def test_signing_in_again_confirms_nothing(self, provider, pepa):
        provider.claims["auth_time"] = ABSENT
        pepa.post("/accounts/logout/")
        provider.sign_in(pepa)
        assert get_user(pepa).username == "Pepa"
        assert_nothing_can_be_taken(pepa)

    def test_a_strangers_password_is_not_set_when_the_owner_confirms(self, provider, pepa):
        pepa.post("/accounts/password/set/", NEW_PASSWORD)
        assert PASSWORD not in repr(dict(pepa.session))
        confirm(provider, pepa, pepa.get("/accounts/password/set/"))
        assert not User.objects.get().has_usable_password()

    @pytest.mark.parametrize("change", ["dropped", "replaced"])
    def test_without_their_provider_the_operator_lets_them_in(
        self, pepa, settings, monkeypatch, change
    ):
        SocialAccount.objects.update(provider="https://earlier.example")
        if change == "dropped":
            settings.OIDC_URL = settings.OIDC_NAME = ""
        assert_nothing_can_be_taken(pepa)
        for path in ("/profile/download/", "/accounts/password/set/", CONFIRM):
            assert "can set a password for you" in pepa.post(path, follow=True).text
        monkeypatch.setattr("getpass.getpass", lambda prompt: PASSWORD)
        call_command("changepassword", "Pepa")
        pepa.post("/accounts/login/", {"login": "Pepa", "password": PASSWORD})
        assert pepa.post("/profile/download/", {"password": PASSWORD}).streaming
