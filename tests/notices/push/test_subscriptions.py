"""No browser is ever sent the notices of somebody who is not signed in there."""

import json

from django.contrib.sessions.models import Session
from django.test import Client

from accounts.carrying import codes
from accounts.players import erase
from benchmarks.rig.push_service import Browser
from brisca_site.pages.export import export_json
from notices.models import Alert, Dispatch, Subscription, Wishes
from notices.push.subscriptions import MOST, live_subscriptions
from notices.tasks import sweep_notices
from tests.support.alerts import leave_word_for, subscribed
from tests.support.people import PASSWORD, new_guest, new_member, sign_in


def reached(player):
    return [each.endpoint for each in live_subscriptions(player.pk)]


def test_a_newcomer_can_subscribe_and_twice_is_once(client, db):
    phone = Browser()
    for _ in range(2):
        client.post("/notifications/on/", phone.subscription | {"zone": "Europe/Rome"})
    wishes = Wishes.objects.get()
    assert (reached(wishes.player), wishes.zone) == ([phone.endpoint], "Europe/Rome")


def test_signing_out_stops_even_what_was_on_its_way(push_service, tell, run_job):
    member = new_member("Ana")
    phone = subscribed(member)
    push_service.answers[phone.endpoint] = 503, {}
    tell(member)
    run_job()
    push_service.answers.clear()
    phone.client.post("/accounts/logout/")
    subscribed(new_member("Beppe"), browser=phone)
    run_job(minutes=1)
    assert not push_service.pushes


def test_the_next_person_at_a_phone_takes_it_over(member, guest):
    phone = subscribed(guest, browser=subscribed(member))
    assert (reached(member), reached(guest)) == ([], [phone.endpoint])


def test_only_the_browser_in_which_a_guest_signs_in_follows_them(member, guest, tell):
    phone, _lent = subscribed(guest, zone="Europe/Rome"), subscribed(guest)
    subject = tell(guest)
    sign_in(phone.client, member)
    assert reached(member) == [phone.endpoint]
    assert (member.wishes.zone, member.alerts.get().subject) == ("Europe/Rome", subject)


def test_it_follows_a_browser_that_enters_a_code(guest):
    phone, other = subscribed(guest), new_guest()
    phone.client.post("/code/", {"code": codes.issue(other), "is_mine": "on"})
    assert reached(other) == [phone.endpoint]


def test_a_new_password_stops_the_other_browsers(member):
    phone, _stolen = subscribed(member), subscribed(member)
    new = dict.fromkeys(["password1", "password2"], "as-de-oros-11")
    phone.client.post("/accounts/password/change/", {"oldpassword": PASSWORD, **new})
    assert reached(member) == [phone.endpoint]


def test_a_changed_subscription_replaces_the_old_one_for_its_own_session_only(guest):
    client, fresh = subscribed(guest).client, Browser()
    assert Client().get("/notifications/on/").json() == {}
    assert client.get("/notifications/on/").json().keys() == {"key", "token"}
    client.post("/notifications/on/", fresh.subscription)
    assert reached(guest) == [fresh.endpoint]
    client.post("/notifications/off/")
    assert (reached(guest), client.get("/notifications/on/").json()) == ([], {})


def test_the_oldest_browser_makes_way(guest):
    _oldest, *others = [subscribed(guest).endpoint for _ in range(MOST + 1)]
    assert set(Subscription.objects.values_list("endpoint", flat=True)) == set(others)


def test_the_sweep_takes_those_whose_session_has_ended(guest):
    subscribed(guest)
    Session.objects.all().delete()
    kept = subscribed(guest, browser=Browser())
    leave_word_for(guest)
    sweep_notices()
    assert Subscription.objects.get().endpoint == kept.endpoint


def test_all_of_it_is_exported_and_erased(guest):
    leave_word_for(guest)
    data = json.loads("".join(export_json(guest)))["notices"]
    assert (data["wishes"]["turn"], len(data["browsers"]), len(data["unsent_alerts"])) == (
        True,
        1,
        2,
    )
    erase(guest)
    assert not any(model.objects.exists() for model in (Alert, Dispatch, Subscription, Wishes))
