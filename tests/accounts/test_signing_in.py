import pytest
from allauth.account.models import EmailAddress
from bs4 import BeautifulSoup
from django.contrib.auth import get_user
from django.core import mail
from django.test import Client

from accounts.adapter import AccountAdapter
from accounts.models import User
from tests.support.people import PASSWORD, client_of, new_member

pytestmark = pytest.mark.django_db


def sign_up(client, username, **fields):
    answers = {"username": username, "password1": PASSWORD, "password2": PASSWORD, **fields}
    return client.post("/accounts/signup/", answers, follow=True)


def sign_in(client, login, password=PASSWORD):
    return client.post("/accounts/login/", {"login": login, "password": password})


def test_signing_up_needs_only_a_name_and_a_password(client):
    sign_up(client, "Niccolo\u0300")
    user = get_user(client)
    assert user.username == "Niccolò"
    assert user.player.guest_token is None


@pytest.mark.parametrize(
    ("name", "complaint"), [("ÁNGELA", "already has that name"), ("Ana (guest)", "Use letters")]
)
def test_a_taken_or_misleading_name_is_refused(client, member, name, complaint):
    assert complaint in sign_up(client, name).text
    assert User.objects.count() == 1


def test_a_weak_password_is_refused(client):
    sign_up(client, "Ana", password1="password", password2="password")
    assert not User.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_a_name_taken_at_the_last_moment_gets_the_usual_message(client, monkeypatch):
    def save_second(self, *args, save=AccountAdapter.save_user):
        new_member("ana")
        return save(self, *args)

    monkeypatch.setattr(AccountAdapter, "save_user", save_second)
    assert "already has that name" in sign_up(client, "Ana").text


@pytest.mark.parametrize("login", ["Ángela", "ÁNGELA", " a\u0301ngela ", "Angela@Example.com"])
def test_signing_in_takes_the_name_in_any_form_or_the_email(client, login):
    player = new_member("Ángela", email="angela@example.com")
    sign_in(client, login)
    assert get_user(client) == player.user


@pytest.mark.parametrize(
    ("login", "password"),
    [("Ángela", "wrong"), ("Angela", PASSWORD), ("x" * 5000, PASSWORD), ("a\0", PASSWORD)],
)
def test_wrong_details_sign_nobody_in(client, member, login, password):
    assert "errorlist" in sign_in(client, login, password).text
    assert get_user(client).is_anonymous


def test_respelling_a_name_earns_no_more_guesses(client, member, limit):
    limit(login_failed="2/5m/key")
    sign_in(client, "Ángela", "wrong")
    sign_in(client, "A\u0301ngela", "wrong")
    sign_in(client, "Á\uff4egela")
    assert get_user(client).is_anonymous


def test_the_password_can_be_changed_and_then_signing_out_works(member):
    client, new = client_of(member), "as-de-oros-11"
    answers = {"oldpassword": PASSWORD, "password1": new, "password2": new}
    client.post("/accounts/password/change/", answers)
    client.post("/accounts/logout/")
    assert get_user(client).is_anonymous
    sign_in(client, "Ángela", new)
    assert get_user(client) == member.user


def test_moving_between_the_two_forms_keeps_the_page_to_return_to(client):
    def follow(page, text):
        link = BeautifulSoup(page.text, "html.parser").find("a", string=text)
        return client.get(link["href"])

    form = follow(follow(follow(client.get("/faq/"), "Sign in"), "Create an account"), "Sign in")
    assert BeautifulSoup(form.text, "html.parser").select_one("[name=next]")["value"] == "/faq/"


@pytest.mark.parametrize("target", ["http://[", "//[", "https://example.com/", "faq", "/\0"])
def test_signing_in_ignores_a_way_back_that_is_not_a_page_here(client, member, target):
    assert client.get("/accounts/login/", {"next": target}).status_code == 200
    answers = {"login": "Ángela", "password": PASSWORD, "next": target}
    assert client.post("/accounts/login/", answers).url == "/"


def test_without_smtp_no_page_fails_or_promises_a_mail(client):
    pages = [
        client.get("/accounts/signup/"),
        client.get("/accounts/password/reset/done/"),
        client.get("/accounts/confirm-email/"),
        reset := client.post("/accounts/password/reset/", {"email": "ana@example.com"}),
        sign_up(client, "Ana", email="ana@example.com"),
        asked := client.post(
            "/accounts/email/", {"email": "new@example.com", "action_add": ""}, follow=True
        ),
        changed := client.post(asked.redirect_chain[-1][0], {"password": PASSWORD}, follow=True),
    ]
    assert "does not send email" in reset.text
    assert "new@example.com" in changed.text
    assert "ana@example.com" not in changed.text
    for page in pages:
        assert page.status_code == 200
        for promise in ("We are writing", "on its way", "will send", "Send the link", "reset a"):
            assert promise not in page.text
    assert mail.outbox == []
    assert User.objects.get().email == "new@example.com"


def test_the_password_picks_among_the_accounts_that_give_one_address():
    address, users = "ana@example.com", []
    for name in ("Early", "Ana"):
        password = f"{PASSWORD}-{len(users)}"
        sign_up(client := Client(), name, email=address, password1=password, password2=password)
        users.append((get_user(client), password))
    for user, password in users:
        sign_in(client := Client(), address, password)
        assert get_user(client).username == user.username


def test_strangers_cannot_crowd_out_whoever_confirmed_an_address(client):
    *_, owner = (new_member(f"Ana{n}", email="ana@example.com").user for n in range(2, 8))
    EmailAddress.objects.create(user=owner, email=owner.email, verified=True)
    sign_in(client, owner.email)
    assert get_user(client) == owner


@pytest.mark.parametrize("login", ["ángela", "angela@example.com"])
def test_a_password_set_by_the_operator_ends_a_lock_out(client, member, limit, login):
    limit(login_failed="1/5m/key")
    EmailAddress.objects.create(user=member.user, email="angela@example.com", verified=True)
    sign_in(client, login, "wrong")
    assert sign_in(client, login).status_code == 429
    member.user.set_password("as-de-oros-11")
    member.user.save()
    sign_in(client, login, "as-de-oros-11")
    assert get_user(client) == member.user
