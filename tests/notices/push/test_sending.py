"""Delivery, over TLS to a push service on the loopback."""

import re
from datetime import timedelta

import jwt
import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from django.utils.http import http_date, urlsafe_base64_decode

from benchmarks.rig.push_service import APPLE, GOOGLE, MOZILLA
from benchmarks.rig.servers import wait_until
from notices import alerts, dispatching
from notices.models import Alert, Dispatch, Subscription, Topic, Wishes
from notices.push import request, sending, vapid
from notices.push.encryption import key_at
from notices.tasks import send_alerts
from tests.support.alerts import subscribed
from tests.support.people import new_guest
from tests.support.races import all_at_once


@pytest.fixture
def guest(push_service):
    return new_guest()


@pytest.fixture
def phone(guest):
    return subscribed(guest)


def test_a_push_is_signed_and_only_its_browser_can_read_it(
    guest, phone, push_service, tell, run_job
):
    subject = tell(guest, details=["Brisca", "con Ángela"], note="2 days left")
    run_job()
    (push,), (message,) = push_service.pushes, push_service.read_by(phone)
    assert (message["title"], message["url"]) == ("Your turn", f"/{subject}/")
    assert message["body"] == "Brisca · con Ángela\n2 days left"
    assert b"Your turn" not in push.body
    assert subject.hex not in str(push.headers).replace("-", "")
    assert (push.headers["TTL"], push.headers["Urgency"]) == ("86400", "normal")
    assert push.headers["Content-Encoding"] == "aes128gcm"
    assert re.fullmatch(r"[\w-]{32}", push.headers["Topic"])
    token, key = re.fullmatch(r"vapid t=(\S+), k=(\S+)", push.headers["Authorization"]).groups()
    claims = jwt.decode(
        token, key_at(urlsafe_base64_decode(key)), ["ES256"], audience=f"https://{GOOGLE}"
    )
    assert key == vapid.public_key()
    assert claims["sub"].startswith("mailto:")
    assert claims["exp"] - timezone.now().timestamp() < 24 * 3600


def test_what_is_pressing_wakes_the_phone_and_dies_with_its_deadline(
    guest, push_service, tell, run_job
):
    subscribed(guest, APPLE)
    tell(guest, Topic.OPPONENT, ends_at=timezone.now() + timedelta(seconds=40))
    run_job()
    headers = push_service.pushes[0].headers
    assert (headers["Urgency"], headers["Topic"]) == ("high", None)
    assert 0 < int(headers["TTL"]) <= 40


def test_the_longest_words_fit_what_every_service_takes(guest, phone, push_service, tell, run_job):
    tell(guest, headline="𝔸" * 999, details=["𝔸" * 999], note="𝔸" * 999)
    run_job()
    assert len(push_service.pushes[0].body) <= 4096


def test_several_causes_and_several_runs_make_one_push(guest, phone, push_service, tell, run_job):
    subject = tell(guest)
    alerts.send([guest.pk, None], Topic.TURN, subject)
    all_at_once([send_alerts] * 3)
    run_job(), run_job(minutes=5)
    assert len(push_service.pushes) == 1


def test_nothing_leaves_once_its_ground_or_its_switch_has_gone(
    guest, phone, push_service, tell, grounds, run_job
):
    del grounds[tell(guest, Topic.INVITATION)]
    tell(guest, Topic.REMINDER)
    Wishes.objects.update(turn=False)
    run_job()
    assert (push_service.calls, Dispatch.objects.count()) == ([], 0)


def test_a_cause_that_is_rolled_back_leaves_no_alert(guest, phone, tell):
    with transaction.atomic():
        tell(guest)
        transaction.set_rollback(True)
    assert not Alert.objects.exists()


def test_with_nothing_due_the_job_only_reads(guest, phone, tell):
    alerts.send([guest.pk], Topic.TURN, tell(guest), due_at=timezone.now() + timedelta(hours=1))
    with CaptureQueriesContext(connection) as queries:
        send_alerts()
    assert [query["sql"].split()[0] for query in queries] == ["SELECT"] * 3


@pytest.mark.parametrize(("status", "kept"), [(404, 0), (410, 0), (403, 1), (413, 1)])
def test_a_refusal_is_final_and_drops_only_a_subscription_that_is_gone(
    guest, phone, push_service, tell, run_job, status, kept
):
    push_service.answers[phone.endpoint] = status, {}
    tell(guest)
    run_job(), run_job(hours=1)
    assert (len(push_service.calls), Dispatch.objects.count()) == (1, 0)
    assert Subscription.objects.count() == kept


def test_no_redirect_is_followed(guest, phone, push_service, tell, run_job):
    push_service.answers[phone.endpoint] = 307, {"Location": f"https://{MOZILLA}/elsewhere"}
    tell(guest)
    run_job()
    assert push_service.calls == [GOOGLE]


def test_a_stored_address_is_checked_again(guest, phone, tell, run_job, monkeypatch):
    posted = []
    monkeypatch.setattr(request, "_post", lambda *message: posted.append(message))
    Subscription.objects.update(endpoint="https://example.org/a")
    tell(guest)
    run_job()
    assert (posted, Subscription.objects.count()) == ([], 0)


@pytest.mark.parametrize("as_date", [False, True])
def test_a_service_that_asks_for_time_is_given_it(
    guest, phone, push_service, tell, run_job, as_date
):
    wait = http_date(timezone.now().timestamp() + 600) if as_date else "600"
    push_service.answers[phone.endpoint] = 429, {"Retry-After": wait}
    tell(guest)
    run_job()
    push_service.answers.clear()
    run_job(minutes=8)
    assert not push_service.pushes
    run_job(minutes=3)
    assert len(push_service.pushes) == 1


def test_only_the_browser_that_missed_it_is_tried_again(
    guest, phone, push_service, tell, run_job, caplog
):
    laptop = subscribed(guest, MOZILLA)
    push_service.answers[laptop.endpoint] = 503, {"Retry-After": "9" * 30}
    tell(guest)
    run_job()
    push_service.answers.clear()
    run_job(minutes=1)
    assert [len(push_service.read_by(each)) for each in (phone, laptop)] == [1, 1]
    assert "Mozilla's push service answered 503" in caplog.text
    assert "/send/" not in caplog.text


def test_a_hung_service_holds_up_neither_the_job_nor_another(
    guest, phone, push_service, tell, monkeypatch
):
    monkeypatch.setattr(request, "TIMEOUT_SECONDS", 100)
    subscribed(guest, MOZILLA)
    push_service.hung.add(MOZILLA)
    for _ in range(sending.SENDERS + 1):
        tell(guest)
    send_alerts()
    wait_until(lambda: len(push_service.pushes) == sending.SENDERS + 1)


def test_a_silent_service_is_given_up_on_and_tried_again(
    guest, phone, push_service, tell, run_job, monkeypatch
):
    push_service.hung.add(GOOGLE)
    tell(guest)
    with monkeypatch.context() as impatient:
        impatient.setattr(request, "TIMEOUT_SECONDS", 0.05)
        run_job()
    push_service.hung.clear()
    run_job(minutes=1)
    assert len(push_service.pushes) == 1


def test_what_a_dead_worker_had_claimed_leaves_later(guest, phone, push_service, tell, run_job):
    tell(guest)
    dispatching.route(Alert.objects.get().pk)
    assert dispatching.take(Dispatch.objects.get().pk)
    run_job()
    assert not push_service.pushes
    run_job(days=2)
    assert len(push_service.pushes) == 1


def test_only_what_is_due_before_beats_next_run_wakes_the_worker(guest, phone, tell, monkeypatch):
    woken = []
    monkeypatch.setattr(alerts.current_app, "send_task", lambda job, **options: woken.append(job))
    subject = tell(guest)
    alerts.send([guest.pk], Topic.TURN, subject, due_at=timezone.now() + timedelta(minutes=2))
    assert woken == [send_alerts.name]
