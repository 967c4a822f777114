"""The one Start form, on each page that has it."""

import pytest
from playwright.sync_api import expect

from games.rules import Game, Variant
from matches.invitations.models import Invitation
from matches.models import Match
from ratings.models import Seeker
from ratings.people import following
from tests.support.forms import press
from tests.support.people import client_of, new_member, sign_in_page
from tests.support.tables import soup_of

pytestmark = pytest.mark.django_db


def form_at(client, path):
    return soup_of(client.get(path)).select_one("#start")


def follow(client, path, label):
    links = soup_of(client.get(path)).select(".start nav a")
    return next(link["href"] for link in links if link.text.strip() == label)


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize("company", ["Computer", "Friends", "Anybody"])
def test_its_links_reach_every_game_in_every_company(client, game, company):
    path = follow(client, follow(client, "/brisca/", company), game.capitalize())
    assert path == follow(client, f"/{game}/", company)
    assert press(client, form_at(client, path).button, nickname="Nonna").status_code == 302
    is_public = company == "Anybody" and game == Game.CHIAMATA
    made = {"Computer": Match, "Friends": Invitation, "Anybody": Seeker}[company]
    assert (Invitation if is_public else made).objects.get().game == game
    assert Invitation.objects.filter(public=True).exists() == is_public


STOCK_RULES = "hands_to_win plays_all no_talk signs"


@pytest.mark.parametrize(
    ("path", "choices"),
    [
        ("/brisca/", f"players level {STOCK_RULES} no_swap trick_before_swap rated"),
        ("/briscola/", f"players level {STOCK_RULES} rated"),
        ("/chiamata/", "level hands_to_win doubling throwing_in"),
        ("/tables/new/?game=briscola", f"players days {STOCK_RULES} clocked public"),
        (
            "/tables/new/?game=chiamata",
            "days hands_to_win doubling throwing_in no_talk clocked public",
        ),
        ("/tables/new/?game=chiamata&public=on", "hands_to_win doubling throwing_in no_talk"),
        ("/play/", "players"),
    ],
)
def test_it_asks_only_what_applies(member, path, choices):
    asked = form_at(client_of(member), path).select("input:not([type=hidden])")
    assert {each["name"] for each in asked} == set(choices.split())


def test_a_guest_is_offered_no_rated_match(client):
    assert not form_at(client, "/brisca/?rated=on").select("[name=rated]")


@pytest.mark.parametrize(("players", "is_rated"), [(2, True), (3, False), (4, True), (6, False)])
def test_a_ticked_box_that_the_table_hides_is_no_error(member, players, is_rated):
    client = client_of(member)
    press(client, form_at(client, "/brisca/?rated=on").button, players=players, signs="on")
    assert (Match.objects.get().rated, Match.objects.get().signs) == (is_rated, players == 4)


def test_the_fold_is_open_when_it_holds_an_unusual_choice(client):
    assert not form_at(client, "/brisca/").details.has_attr("open")
    press(client, form_at(client, "/brisca/").button, hands_to_win=3)
    assert form_at(client, "/brisca/").details.has_attr("open")


@pytest.mark.parametrize("path", ["/play/?game=brisca", "/tables/new/?game=chiamata&public=on"])
def test_a_refused_nickname_keeps_the_other_choices(client, path):
    refusal = press(client, form_at(client, path).button, nickname="…")
    chosen = [each.text.strip() for each in soup_of(refusal).select(".start [aria-current]")]
    assert chosen == ["Chiamata" if "chiamata" in path else "Brisca", "Anybody"]
    assert (refusal.status_code, "Use letters or digits" in refusal.text) == (400, True)


def test_somebody_you_follow_is_invited_to_the_game_that_was_chosen(member):
    friend, client = new_member("Ciro"), client_of(member)
    following.follow(member, friend)
    invite = soup_of(client.get("/tables/new/?game=chiamata")).select_one(".hall .button")
    press(client, form_at(client, invite["href"]).button)
    invitation = Invitation.objects.get()
    assert (invitation.invitee, invitation.variant) == (friend, Variant.chiamata())


def test_without_javascript_its_boxes_follow_the_table(live_server, new_page, member):
    page = new_page(base_url=live_server.url, java_script_enabled=False)
    sign_in_page(page, live_server, member)
    page.goto("/briscola/")
    expect(page.get_by_role("button", name="Start")).to_be_in_viewport(ratio=1)
    page.get_by_text("More options").click()
    alone, in_pairs = ["plays_all"], ["plays_all", "no_talk", "signs"]
    for players, boxes in {
        2: ["rated", *alone],
        3: alone,
        4: ["rated", *in_pairs],
        6: alone,
    }.items():
        page.locator(f"[name=players][value='{players}']").check()
        assert [box.get_attribute("name") for box in page.get_by_role("checkbox").all()] == boxes
