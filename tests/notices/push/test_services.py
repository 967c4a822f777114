"""Which addresses a browser may give. Nothing here sends anything."""

import pytest

from benchmarks.rig.push_service import Browser
from notices.models import Subscription
from notices.push.services import service_of


@pytest.mark.parametrize(
    ("endpoint", "service"),
    [
        ("https://fcm.googleapis.com/fcm/send/dpH5:APA91b-_x", "Google"),
        ("https://jmt17.google.com/fcm/send/dpH5:APA91b", "Google"),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAAAAB=", "Mozilla"),
        ("https://web.push.apple.com/QGuQyavXutnMH", "Apple"),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQYAAAB%2bx%3d", "Microsoft"),
    ],
)
def test_each_browsers_own_service_is_known(endpoint, service):
    assert service_of(endpoint) == service


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://ana@fcm.googleapis.com/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://fcm.googleapis.com\\@example.org/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://example.org/fcm.googleapis.com/a",
        "https://example.org#.push.apple.com/a",
        "https://example.org?.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://storage.googleapis.com/a",
        "https://fcm\u3002googleapis.com/a",
        "https://fcm.googleapis.com/a\n",
        "https://fcm.googleapis.com/a b",
        "https://fcm.googleapis.com",
        "https://127.0.0.1/a",
        "https://localhost/a",
        "",
    ],
)
def test_no_other_address_is(endpoint):
    assert service_of(endpoint) is None


@pytest.mark.parametrize(
    "wrong",
    [
        {"endpoint": "https://example.org/a"},
        {"endpoint": "https://fcm.googleapis.com/" + "a" * 2000},
        {"p256dh": "B" + "A" * 86},
        {"p256dh": "ñ"},
        {"auth": "AAAA"},
        {"auth": "A"},
    ],
)
def test_a_bad_subscription_is_refused_by_name_and_not_stored(client, db, wrong):
    response = client.post("/notifications/on/", Browser().subscription | wrong)
    assert (response.status_code, response.json().keys()) == (400, wrong.keys())
    assert not Subscription.objects.exists()
