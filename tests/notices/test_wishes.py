"""The settings page and the offer."""

import json

import pytest
from django.template.loader import render_to_string
from playwright.sync_api import expect

from benchmarks.rig.push_service import Browser
from benchmarks.rig.servers import wait_until
from games.rules import Game, Variant
from matches.invitations import lobby
from notices.models import Subscription, Wishes
from tests.support.alerts import subscribed
from tests.support.browser import assert_accessible
from tests.support.people import client_of, sign_in_page
from tests.support.tables import soup_of

CHOSEN = {"daily": "on", "is_quiet_at_night": "on", "quiet_from": 21, "quiet_until": 7}
# No browser of a test may reach a real push service.
STUB = """
const given = %s;
PushManager.prototype.subscribe = async () => ({ toJSON: () => given });
const get = () => localStorage.permission ?? "default";
Object.defineProperty(Notification, "permission", { get, configurable: true });
Notification.requestPermission = async () =>
  (localStorage.permission = localStorage.answer ?? "granted");
"""


def waiting_room(player):
    return lobby.invite(player, "Nonna", Variant(Game.BRISCA), days=3).get_absolute_url()


def stub_push(page):
    keys = Browser().subscription
    endpoint = keys.pop("endpoint")
    page.add_init_script(f"{{ {STUB % json.dumps({'endpoint': endpoint, 'keys': keys})} }}")
    return endpoint


def test_a_newcomer_is_shown_the_defaults(client, db):
    page = soup_of(client.get("/notifications/"))
    assert [option.text for option in page.select("[selected]")] == ["23:00", "08:00", "UTC"]
    assert [box["name"] for box in page.select("[type=checkbox]:not([checked])")] == ["daily"]


@pytest.mark.parametrize("zone", ["America/Lima", "Asia/Calcutta", "Etc/GMT+5"])
def test_a_newcomers_wishes_are_saved_in_any_zone_that_a_browser_names(client, db, zone):
    response = client.post("/es/notifications/", CHOSEN | {"zone": zone, "next": "/es/faq/"})
    wishes = Wishes.objects.get()
    assert (response.url, wishes.language, wishes.zone) == ("/es/faq/", "es", zone)
    assert (wishes.turn, wishes.daily, wishes.quiet_from, wishes.by_mail) == (False, True, 21, True)


@pytest.mark.parametrize(
    "wrong", [{"zone": "Mars/Tharsis"}, {"quiet_until": 21}, {"quiet_from": 24}]
)
def test_a_wrong_answer_is_explained_and_loses_nothing(client, db, wrong):
    response = client.post("/notifications/", CHOSEN | {"zone": "UTC"} | wrong)
    page = soup_of(response)
    assert (response.status_code, Wishes.objects.exists()) == (400, False)
    assert {field["name"] for field in page.select("[aria-invalid]")} == wrong.keys()
    assert page.select_one("[name=daily][checked]")


@pytest.mark.parametrize(
    ("answer", "leads_to"), [({}, "/notifications/"), ({"decline": ""}, "/tables/")]
)
def test_without_a_script_the_offer_goes_once_it_is_answered(guest, answer, leads_to):
    client, room = client_of(guest), waiting_room(guest)
    assert "turn-offer" in client.get(room).text
    assert client.post("/notifications/offer/", answer | {"next": room}).url.startswith(leads_to)
    assert "turn-offer" not in client.get(room).text


def test_the_offer_costs_no_query(guest, django_assert_num_queries):
    request = subscribed(guest).client.get(waiting_room(guest)).wsgi_request
    with django_assert_num_queries(0):
        assert "hidden>" in render_to_string("notices/offer.html", {}, request)


def test_a_tap_turns_push_on_and_a_changed_subscription_is_mended(live_server, new_page, guest):
    page = new_page(base_url=live_server.url, service_workers="allow", timezone_id="America/Lima")
    sign_in_page(page, live_server, guest)
    stub_push(page)
    page.goto(waiting_room(guest))
    assert page.evaluate("Notification.permission") == "default"
    page.get_by_role("button", name="Tell me when it is my turn").dblclick()
    expect(page.get_by_text("We will tell you.")).to_be_focused()
    assert (Subscription.objects.count(), Wishes.objects.get().zone) == (1, "America/Lima")

    changed = stub_push(page)
    page.reload()
    wait_until(Subscription.objects.filter(endpoint=changed).exists)
    expect(page.locator("#turn-offer")).to_be_hidden()

    page.goto("/notifications/")
    assert_accessible(page)
    page.get_by_role("button", name="Turn off on this device").click()
    page.wait_for_load_state()
    expect(turn_on := page.get_by_role("button", name="Turn on notifications")).to_be_visible()
    page.evaluate("localStorage.answer = 'denied'")
    turn_on.click()
    expect(page.get_by_text("This browser blocks our notifications")).to_be_visible()
    assert not Subscription.objects.exists()
