"""Confirmation and reset, through real SMTP servers on the loopback."""

import re
import socket
from email import message_from_bytes, policy

import pytest
from aiosmtpd.controller import Controller
from allauth.account.models import EmailAddress
from bs4 import BeautifulSoup
from django.contrib.auth import get_user
from django.core.cache import cache
from django.test import Client

from accounts import outbox
from accounts.models import User
from benchmarks.rig.servers import LOOPBACK, free_port, wait_until
from tests.support.people import PASSWORD, client_of, new_member

pytestmark = pytest.mark.django_db(transaction=True)  # Mail leaves from other threads.

ADDRESS, UNKNOWN = "angela@example.com", "nobody@example.com"
NEW_PASSWORD = "as-de-oros-11"
SIGN_UP = {"username": "Ángela", "email": ADDRESS, "password1": PASSWORD, "password2": PASSWORD}
FAILED, REFUSED, GOING = "could not be sent", "no new link was sent", "We are writing"


class Inbox(list):
    is_full = False

    async def handle_DATA(self, server, session, envelope):  # noqa: N802 - aiosmtpd's name
        if self.is_full:
            return f"552 The mailbox of {envelope.rcpt_tos[0]} is full"
        self.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    def last_link(self):
        return re.search(r"http://testserver(\S+)", self[-1].get_content())[1]


@pytest.fixture
def inbox(settings):
    inbox = Inbox()
    server = Controller(inbox, LOOPBACK, free_port(), server_hostname="localhost")
    server.start()
    settings.EMAIL_ENABLED = True
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = LOOPBACK, server.port
    yield inbox
    server.stop()


@pytest.fixture
def silent_server(inbox, settings):
    """Takes connections, and says nothing until it is closed."""
    with socket.create_server((LOOPBACK, 0)) as server:
        settings.EMAIL_PORT, settings.EMAIL_TIMEOUT = server.getsockname()[1], 60
        yield server


def is_sending(client):
    return cache.get(client.session.get(outbox.TICKET, "none")) == outbox.SENDING


def post(client, path, answers):
    """What the next page says, once the mail has gone or failed."""
    response = client.post(path, answers)
    assert response.status_code == 302
    wait_until(lambda: not is_sending(client))
    return BeautifulSoup(client.get(response.url).text, "html.parser").main.text


def sign_up(client, **answers):
    return post(client, "/accounts/signup/", SIGN_UP | answers)


def ask_for_reset(email, client=None):
    return post(client or Client(), "/accounts/password/reset/", {"email": email})


def send_again(client):
    return post(client, "/accounts/email/", {"email": ADDRESS, "action_send": ""})


def change_email(client, email):
    client.post("/accounts/reauthenticate/", {"password": PASSWORD})
    return post(client, "/accounts/email/", {"email": email, "action_add": ""})


def holder():
    user = new_member("Holder").user
    EmailAddress.objects.create(user=user, email=ADDRESS, verified=True, primary=True)
    return user


def test_an_email_is_confirmed_and_then_resets_the_password(client, inbox):
    assert GOING in sign_up(client)
    assert inbox[0]["To"] == ADDRESS
    assert inbox[0]["Subject"] == "Brisca & Briscola: Confirm your email"
    assert "Hello, Ángela." in inbox[0].get_content()
    assert ADDRESS in client.get(inbox.last_link()).text
    client.post(inbox.last_link())
    assert EmailAddress.objects.get().verified

    ask_for_reset(ADDRESS.upper(), forgetful := Client())
    answers = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    done = forgetful.post(forgetful.get(inbox.last_link()).url, answers, follow=True)
    assert BeautifulSoup(done.text, "html.parser").body.text.count("has been changed") == 1
    forgetful.post("/accounts/login/", {"login": ADDRESS, "password": NEW_PASSWORD})

    assert get_user(forgetful).username == "Ángela"
    assert get_user(client).is_anonymous
    assert "already been used" in Client().get(inbox.last_link(), follow=True).text


@pytest.mark.parametrize("login", ["HOLDER", ADDRESS])
def test_a_reset_ends_a_lock_out(client, inbox, limit, login):
    limit(login_failed="1/5m/key")
    user, details = holder(), {"login": login, "password": NEW_PASSWORD}
    assert [client.post("/accounts/login/", details).status_code for _ in "12"] == [200, 429]
    ask_for_reset(ADDRESS)
    answers = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    client.post(client.get(inbox.last_link()).url, answers)
    client.post("/accounts/login/", details)
    assert get_user(client) == user


def test_a_mailed_link_keeps_the_readers_language(client, inbox):
    post(client, "/it/accounts/signup/", SIGN_UP)
    assert inbox.last_link().startswith("/it/accounts/confirm-email/")


def test_a_reset_writes_only_to_an_account_and_does_not_tell(inbox):
    holder()
    assert ask_for_reset(ADDRESS) == ask_for_reset(UNKNOWN)
    assert [mail["To"] for mail in inbox] == [ADDRESS]


@pytest.mark.parametrize("has_confirmed_another", [False, True])
def test_an_unconfirmed_email_signs_in_but_gets_no_reset_link(client, inbox, has_confirmed_another):
    user = new_member("Ángela", email=ADDRESS).user
    EmailAddress.objects.create(user=user, email=ADDRESS)
    if has_confirmed_another:
        EmailAddress.objects.create(user=user, email="own@example.com", verified=True)
    assert ask_for_reset(ADDRESS) == ask_for_reset(UNKNOWN)
    assert inbox == []
    client.post("/accounts/login/", {"login": ADDRESS, "password": PASSWORD})
    assert get_user(client) == user


def test_no_reset_goes_to_an_address_that_staff_replaced_before_the_upgrade(inbox):
    User.objects.filter(pk=holder().pk).update(email="new@example.com")
    ask_for_reset(ADDRESS)
    assert inbox == []


def test_a_strangers_unconfirmed_address_does_not_stop_its_owner(client, inbox):
    sign_up(Client(), username="Stranger")
    strangers_link = inbox.last_link()
    assert GOING in sign_up(client)
    client.post(inbox.last_link())
    Client().post(strangers_link)
    assert EmailAddress.objects.get(verified=True).user.username == "Ángela"
    ask_for_reset(ADDRESS)
    assert "Hello, Ángela." in inbox[-1].get_content()


@pytest.mark.parametrize("at_sign_up", [True, False])
def test_giving_anothers_address_tells_only_its_holder_and_gains_nothing(inbox, at_sign_up):
    def give(email, name):
        page = sign_up(client := Client(), username=name, email=email if at_sign_up else "")
        if not at_sign_up:
            page = change_email(client, email)
        return page.replace(email, "").replace(name, "")

    holder()
    assert give(UNKNOWN, "Nuria") == give(ADDRESS, "Ciro")
    assert "it stays yours" in inbox[-1].get_content()
    assert inbox.last_link() == "/accounts/password/reset/"
    ask_for_reset(ADDRESS)
    assert len(inbox) == 3
    assert "Hello, Holder." in inbox[-1].get_content()


def test_changing_the_email_takes_the_password(member, inbox):
    client = client_of(member)
    asked = client.post("/accounts/email/", {"email": ADDRESS, "action_add": ""}).url
    assert "Give your password again" in client.get(asked).text
    client.post(asked, {"password": "not hers"})
    assert not EmailAddress.objects.exists()
    post(client, asked, {"password": PASSWORD})
    assert EmailAddress.objects.get().email == inbox[0]["To"] == ADDRESS


def test_a_confirmed_address_stays_until_the_next_is_confirmed(client, inbox):
    sign_up(client)
    client.post(inbox.last_link())
    change_email(client, "new@example.com")
    assert User.objects.get().email == ADDRESS
    client.post(inbox.last_link())
    assert User.objects.get().email == EmailAddress.objects.get().email == "new@example.com"
    client.post("/accounts/email/", {"email": "new@example.com", "action_remove": ""})
    assert User.objects.get().email == ""


def test_asking_again_too_soon_is_refused_in_words(client, inbox, time_machine):
    time_machine.move_to("2030-01-01", tick=False)
    sign_up(client)
    page = send_again(client)
    assert (REFUSED in page, GOING in page, len(inbox)) == (True, False, 1)
    time_machine.shift(181)
    assert GOING in send_again(client)
    assert len(inbox) == 2


def test_many_accounts_cannot_flood_one_address(inbox, time_machine):
    time_machine.move_to("2030-01-01", tick=False)
    pages = [sign_up(Client(), username=f"Ana{number}") for number in range(2, 8)]
    assert [REFUSED in page for page in pages] == [False] * 5 + [True]
    assert len(inbox) == 5


def test_a_refused_mail_is_logged_and_told_once_and_can_be_sent_again(client, inbox, caplog):
    inbox.is_full = True
    assert FAILED in sign_up(client)
    assert FAILED not in client.get("/").text
    logged = [each.getMessage() for each in caplog.records if each.name.startswith("accounts")]
    assert logged == ["Could not send mail: SMTPDataError"]
    inbox.is_full = False
    assert FAILED not in send_again(client)
    assert len(inbox) == 1


def test_a_refused_reset_is_only_logged_since_it_shows_an_account(inbox, caplog):
    holder()
    inbox.is_full = True
    assert ask_for_reset(ADDRESS) == ask_for_reset(UNKNOWN)
    assert "Could not send mail" in caplog.text


@pytest.mark.parametrize("email", [ADDRESS, UNKNOWN])
def test_a_silent_server_fails_any_reset_and_uses_no_allowance(silent_server, settings, email):
    holder()
    settings.EMAIL_TIMEOUT = 0.01
    assert all(FAILED in ask_for_reset(email) for _ in range(4))


def test_no_request_waits_for_a_silent_server(client, silent_server):
    page = client.post("/accounts/signup/", SIGN_UP, follow=True).text
    call, _ = silent_server.accept()
    assert (GOING in page, FAILED in page, is_sending(client)) == (True, False, True)
    call.close()
    wait_until(lambda: FAILED in client.get("/").text)


def test_only_so_many_mails_wait(silent_server):
    waiting = [Client() for _ in range(outbox.CAPACITY)]
    for number, client in enumerate(waiting):
        client.post("/accounts/password/reset/", {"email": f"{number}@example.com"})
    assert FAILED in ask_for_reset(UNKNOWN)
    assert all(map(is_sending, waiting))
    for _ in waiting:
        silent_server.accept()[0].close()
    wait_until(lambda: not any(map(is_sending, waiting)))
