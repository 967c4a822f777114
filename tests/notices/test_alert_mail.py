"""Word by mail, through a real SMTP server on the loopback."""

import re
from urllib.parse import urlsplit

import pytest
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from django.test import Client

from notices.models import Alert, Mail, Topic, Wishes
from notices.tasks import send_mail
from tests.support.alerts import subscribed
from tests.support.people import client_of, new_member

ADDRESS = "ana@example.org"


def with_address(verified):
    member = new_member("Ana", email=ADDRESS)
    EmailAddress.objects.create(user=member.user, email=ADDRESS, primary=True, verified=verified)
    return member


@pytest.fixture
def ana(push_service, inbox):
    """She has just confirmed her address, in Spanish."""
    member = with_address(verified=False)
    key = EmailConfirmationHMAC(EmailAddress.objects.get()).key
    client_of(member).post(f"/es/accounts/confirm-email/{key}/")
    return member


def test_what_waits_is_gathered_into_one_mail_in_the_readers_language(
    ana, inbox, tell, grounds, run_job, settings
):
    settings.SITE_URL = urlsplit("https://brisca.example")
    first = tell(ana, headline="Tom & Jerry's turn")
    run_job(), run_job(seconds=30)
    second, seen = tell(ana, Topic.INVITATION), tell(ana)
    run_job()
    del grounds[seen]
    assert not inbox
    run_job(seconds=40), run_job(days=1)
    (mail,) = inbox
    text = mail.get_content()
    assert (mail["To"], text.startswith("Hola, Ana"), "Tom & Jerry's" in text) == (
        ADDRESS,
        True,
        True,
    )
    assert re.findall(r"https://brisca.example/([-\w]{36})/", text) == [str(first), str(second)]


def test_mails_are_hours_apart_unless_time_is_running_out(ana, inbox, tell, run_job):
    for headline in ("first", "second"):
        tell(ana, headline=headline)
        run_job(), run_job(minutes=11)
    run_job(hours=3)
    assert len(inbox) == 1
    run_job(hours=1)
    tell(ana, Topic.REMINDER, "third"), tell(ana, Topic.OPPONENT, "never")
    run_job()
    assert [mail["Subject"].split()[-1] for mail in inbox] == ["first", "second", "third"]


def test_mail_takes_over_only_when_no_browser_is_left(ana, inbox, push_service, tell, run_job):
    phone = subscribed(ana)
    tell(ana, Topic.REMINDER)
    run_job(), run_job(days=1)
    assert (len(push_service.pushes), len(inbox)) == (1, 0)
    push_service.answers[phone.endpoint] = 410, {}
    tell(ana, Topic.REMINDER)
    run_job(), run_job()
    assert (len(push_service.pushes), len(inbox)) == (1, 1)


def test_a_mail_that_fails_is_tried_again_with_what_still_stands(
    ana, inbox, tell, grounds, run_job
):
    inbox.to_recipient = "451 Try later"
    tell(ana, Topic.REMINDER, "stands")
    gone = tell(ana, Topic.REMINDER, "gone")
    run_job()
    inbox.to_recipient = grounds[gone] = None
    run_job(minutes=1), send_mail()
    assert ([mail["Subject"].split()[-1] for mail in inbox], Mail.objects.count()) == (
        ["stands"],
        0,
    )


def test_one_click_unsubscribes_with_no_cookie_and_a_get_does_not(ana, inbox, tell, run_job):
    tell(ana, Topic.REMINDER)
    run_job()
    assert inbox[0]["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    link = re.fullmatch(r"\s*<http://testserver(\S+)>", inbox[0]["List-Unsubscribe"])[1]
    provider = Client(enforce_csrf_checks=True)
    assert "<form" in provider.get(link).text
    assert Wishes.objects.get().by_mail
    tell(ana, Topic.REMINDER)
    answer = Client(enforce_csrf_checks=True).post(link, {"List-Unsubscribe": "One-Click"})
    run_job()
    assert (answer.status_code, len(inbox)) == (200, 1)


@pytest.mark.parametrize("change", [{"is_active": False}, {"email": "new@example.org"}])
def test_none_goes_to_a_suspended_member_or_an_unconfirmed_address(
    ana, inbox, tell, run_job, change
):
    tell(ana, Topic.REMINDER)
    vars(ana.user).update(change)
    ana.user.save()
    run_job()
    assert not inbox


def test_an_old_member_gets_none_until_they_have_met_the_choice(db, settings, tell):
    settings.EMAIL_ENABLED = True
    member = with_address(verified=True)
    tell(member)
    assert not Alert.objects.exists()
    client_of(member).get("/notifications/")
    tell(member)
    assert Alert.objects.exists()
