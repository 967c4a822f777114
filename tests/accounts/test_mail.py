"""Verification and reset, through a real SMTP server on the loopback."""

import re
from email import message_from_bytes, policy

import pytest
from aiosmtpd.controller import Controller
from allauth.account.models import EmailAddress
from django.contrib.auth import get_user
from django.test import Client

from benchmarks.rig.servers import LOOPBACK, free_port
from tests.support.people import PASSWORD, client_of, new_member

pytestmark = pytest.mark.django_db

ADDRESS = "angela@example.com"
SIGN_UP = {"username": "Ángela", "email": ADDRESS, "password1": PASSWORD, "password2": PASSWORD}


class Inbox(list):
    async def handle_DATA(self, server, session, envelope):  # noqa: N802 - aiosmtpd's name
        if envelope.rcpt_tos == ["full@example.com"]:
            return "552 Mailbox full"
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


def test_an_email_is_verified_and_then_resets_the_password(client, inbox):
    assert "We have sent a link" in client.post("/accounts/signup/", SIGN_UP, follow=True).text
    assert inbox[0]["To"] == ADDRESS
    assert inbox[0]["Subject"] == "Brisca & Briscola: Confirm your email"
    assert "Hello, Ángela." in inbox[0].get_content()
    assert ADDRESS in client.get(inbox.last_link()).text
    client.post(inbox.last_link())
    assert EmailAddress.objects.get().verified

    forgetful, new = Client(), "as-de-oros-11"
    forgetful.post("/accounts/password/reset/", {"email": ADDRESS})
    forgetful.post(forgetful.get(inbox.last_link()).url, {"password1": new, "password2": new})
    forgetful.post("/accounts/login/", {"login": ADDRESS, "password": new})

    assert get_user(forgetful).username == "Ángela"
    assert get_user(client).is_anonymous
    assert "already been used" in Client().get(inbox.last_link(), follow=True).text


def test_a_mailed_link_keeps_the_readers_language(client, inbox):
    client.post("/it/accounts/signup/", SIGN_UP)
    assert inbox.last_link().startswith("/it/accounts/confirm-email/")


def test_a_reset_does_not_tell_whether_an_email_has_an_account(client, inbox):
    new_member("Ángela", email=ADDRESS)
    known = client.post("/accounts/password/reset/", {"email": ADDRESS})
    unknown = client.post("/accounts/password/reset/", {"email": "nobody@example.com"})
    assert known.url == unknown.url
    assert "no account has confirmed it" in inbox[1].get_content()


@pytest.mark.parametrize("has_confirmed_another", [False, True])
def test_an_unconfirmed_email_signs_in_but_gets_no_reset_link(client, inbox, has_confirmed_another):
    user = new_member("Ángela", email=ADDRESS).user
    EmailAddress.objects.create(user=user, email=ADDRESS)
    if has_confirmed_another:
        EmailAddress.objects.create(user=user, email="own@example.com", verified=True)
    unconfirmed = client.post("/accounts/password/reset/", {"email": ADDRESS})
    unknown = client.post("/accounts/password/reset/", {"email": "nobody@example.com"})
    assert unconfirmed.url == unknown.url
    assert inbox[0].get_content() == inbox[1].get_content()
    client.post("/accounts/login/", {"login": ADDRESS, "password": PASSWORD})
    assert get_user(client) == user


def test_changing_the_email_takes_the_password(member, inbox):
    client = client_of(member)
    asked = client.post("/accounts/email/", {"email": ADDRESS, "action_add": ""}).url
    assert "Give your password again" in client.get(asked).text
    client.post(asked, {"password": "not hers"})
    assert not EmailAddress.objects.exists()
    client.post(asked, {"password": PASSWORD})
    assert EmailAddress.objects.get().email == inbox[0]["To"] == ADDRESS


@pytest.mark.parametrize("path", ["/accounts/signup/", "/accounts/password/reset/"])
def test_a_mail_that_the_server_refuses_is_owned_up_to(client, inbox, path):
    page = client.post(path, SIGN_UP | {"email": "full@example.com"}, follow=True)
    assert "could not be sent" in page.text
    assert "We have" not in page.text
    assert get_user(client).is_authenticated == ("signup" in path)
