"""Confirmation and reset, through real SMTP servers on the loopback."""

import gzip
import json
import socket
from datetime import timedelta

import pytest
from allauth.account.models import EmailAddress
from bs4 import BeautifulSoup
from django.contrib.auth import get_user
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from accounts.models import User
from benchmarks.rig.servers import LOOPBACK, wait_until
from notices import outbox
from notices.models import Mail
from notices.tasks import send_mail
from tests.support.people import PASSWORD, client_of, new_member
from tests.support.races import all_at_once

pytestmark = pytest.mark.django_db(transaction=True)  # Mail leaves from other threads.

ADDRESS, UNKNOWN = "angela@example.com", "nobody@example.com"
NEW_PASSWORD = "as-de-oros-11"
SIGN_UP = {"username": "Ángela", "email": ADDRESS, "password1": PASSWORD, "password2": PASSWORD}
FAILED, REFUSED, GOING = "could not be sent", "no new link was sent", "We are writing"
DELAYED = "We will keep trying"


@pytest.fixture
def silent_server(inbox, settings):
    """Takes connections, and says nothing until it is closed."""
    with socket.create_server((LOOPBACK, 0)) as server:
        settings.EMAIL_PORT, settings.EMAIL_TIMEOUT = server.getsockname()[1], 60
        yield server


def is_sending():
    return Mail.objects.filter(state=Mail.State.WAITING).exists()


def post(client, path, answers):
    """What the next page says, once the mail has gone or failed."""
    response = client.post(path, answers)
    assert response.status_code == 302
    wait_until(lambda: not is_sending())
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
    logged = [each.getMessage() for each in caplog.records if each.name.startswith("notices")]
    assert logged == ["Could not send mail: SMTPDataError 552"]
    inbox.is_full = False
    assert FAILED not in send_again(client)
    assert len(inbox) == 1


def test_a_refused_reset_is_only_logged_since_it_shows_an_account(inbox, caplog):
    holder()
    inbox.is_full = True
    assert ask_for_reset(ADDRESS) == ask_for_reset(UNKNOWN)
    assert "Could not send mail" in caplog.text


@pytest.mark.parametrize("email", [ADDRESS, UNKNOWN])
def test_a_silent_server_delays_any_reset(silent_server, settings, email):
    holder()
    settings.EMAIL_TIMEOUT = 0.01
    assert DELAYED in ask_for_reset(email)


def test_no_request_waits_for_a_silent_server(client, silent_server):
    page = client.post("/accounts/signup/", SIGN_UP, follow=True).text
    call, _ = silent_server.accept()
    assert (GOING in page, FAILED in page, is_sending()) == (True, False, True)
    call.close()
    wait_until(lambda: FAILED in client.get("/").text)


def test_the_page_after_a_reset_reloads_until_the_server_has_answered(client, silent_server):
    page = client.post("/accounts/password/reset/", {"email": UNKNOWN}, follow=True)
    assert page["Refresh"] == "2"
    silent_server.accept()[0].close()
    wait_until(lambda: not is_sending())
    page = client.get("/accounts/password/reset/done/")
    assert (DELAYED in page.text, "Refresh" in page) == (True, False)


@pytest.mark.parametrize("step", ["to_sender", "to_recipient"])
def test_a_refused_sender_is_told_alike_for_any_address(inbox, step):
    holder()
    setattr(inbox, step, "553 Sender address rejected")
    page = ask_for_reset(ADDRESS)
    assert (FAILED in page, "we will try to send" in page) == (True, False)
    assert page == ask_for_reset(UNKNOWN)
    assert FAILED in sign_up(Client(), email="new@example.com")


@pytest.mark.parametrize(
    ("step", "refusal"), [("to_sender", "553 Not yours"), ("to_recipient", "451 Greylisted")]
)
def test_the_job_sends_once_what_was_delayed_and_the_link_works(
    client, inbox, time_machine, step, refusal
):
    setattr(inbox, step, refusal)
    assert DELAYED in sign_up(client)
    setattr(inbox, step, None)
    send_mail()
    assert inbox == []  # It is not due yet.
    time_machine.move_to(timezone.now() + timedelta(hours=20))
    all_at_once([send_mail] * 3)
    assert (len(inbox), Mail.objects.count()) == (1, 0)
    client.post(inbox.last_link())
    assert EmailAddress.objects.get().verified


def test_a_mail_that_has_waited_for_hours_is_still_tried_every_quarter_of_an_hour(
    client, inbox, time_machine
):
    inbox.to_recipient = "451 Greylisted"
    sign_up(client)
    time_machine.move_to(timezone.now() + timedelta(hours=20))
    send_mail()
    inbox.to_recipient = None
    time_machine.shift(timedelta(minutes=15))
    send_mail()
    assert len(inbox) == 1


def test_a_mail_outlives_its_process_and_no_backup_has_its_key(
    client, inbox, monkeypatch, time_machine, tmp_path
):
    holder()
    monkeypatch.setattr(outbox, "deliver", lambda mail: None)  # As if killed before it left.
    client.post("/it/accounts/password/reset/", {"email": ADDRESS})
    time_machine.move_to(timezone.now() + timedelta(seconds=60))
    assert DELAYED in client.get("/accounts/password/reset/done/").text
    call_command("backup", tmp_path / "backup.gz")
    call_command("flush", interactive=False)
    call_command("restore", tmp_path / "backup.gz")

    send_mail()

    assert inbox.last_link().startswith("/it/accounts/password/reset/key/")
    assert client.get(inbox.last_link()).url.endswith("-set-password/")
    key = inbox.last_link().rstrip("/").rpartition("-")[2]
    assert key.encode() not in gzip.decompress((tmp_path / "backup.gz").read_bytes())


def test_after_a_day_it_is_given_up_which_is_told_and_then_forgotten(client, inbox, time_machine):
    inbox.to_sender = "421 Busy"
    sign_up(client)
    inbox.to_sender = None
    time_machine.move_to(timezone.now() + timedelta(hours=25))
    send_mail()
    page = client.get("/faq/").text
    assert (FAILED in page, DELAYED in page) == (True, False)
    time_machine.move_to(timezone.now() + timedelta(days=1))
    send_mail()
    assert (inbox, Mail.objects.count()) == ([], 0)


def test_the_job_stops_at_a_server_that_takes_nothing(inbox, time_machine, caplog):
    inbox.to_sender = "421 Busy"
    for number in range(3):
        ask_for_reset(f"{number}@example.com")
    time_machine.move_to(timezone.now() + timedelta(seconds=60))
    caplog.clear()
    send_mail()
    assert caplog.messages.count("Could not send mail: SMTPSenderRefused 421") == 1


def test_a_delayed_mail_is_not_sent_once_its_address_has_been_removed(client, inbox, time_machine):
    user = holder()
    inbox.to_sender = "421 Busy"
    ask_for_reset(ADDRESS)
    sign_up(client, email="new@example.com")
    EmailAddress.objects.all().delete()
    inbox.to_sender = None
    time_machine.move_to(timezone.now() + timedelta(seconds=60))
    send_mail()
    assert (inbox, user.mails.count(), Mail.objects.count()) == ([], 0, 0)


def test_unsent_mail_is_in_the_download_and_goes_with_the_account(client, inbox):
    inbox.to_sender = "421 Busy"
    sign_up(client)
    send_again(client)
    ask_for_reset(ADDRESS)
    download = client.post("/profile/download/", {"password": PASSWORD})
    [mail] = json.loads(b"".join(download.streaming_content))["notices"]["unsent_mail"]
    assert (mail["kind"], mail["address"]) == ("confirmation", ADDRESS)
    client.post("/profile/delete/", {"password": PASSWORD})
    assert not Mail.objects.exists()


def test_an_inactive_member_resets_their_password_in_their_open_session(inbox):
    user = holder()
    client = client_of(user.player)
    User.objects.update(is_active=False)
    ask_for_reset(ADDRESS, client)
    answers = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    done = client.post(client.get(inbox.last_link()).url, answers, follow=True)
    assert "has been changed" in done.text
    assert User.objects.get().check_password(NEW_PASSWORD)
