from contextlib import suppress
from datetime import timedelta

import pytest
from playwright.sync_api import Error, expect

from matches.invitations import rematches
from matches.models import Match
from matches.moves import current_state
from tests.support.at_table import (
    CARDS_ON_OFFER,
    SETTLED,
    keep_playing,
    sit_down,
    skip_waits,
    wait_for_the_end,
)
from tests.support.browser import assert_accessible, skip_painting, stop_the_clock
from tests.support.play import resign
from tests.support.tables import start_with_friends


def gather(new_page, live_server, players):
    pages = [new_page(base_url=live_server.url) for _ in range(players)]
    for page in pages:
        skip_waits(page), skip_painting(page)
    host, *friends = pages
    host.goto("/tables/new/?game=chiamata" if players == 5 else "/tables/new/")
    if players != 5:
        host.locator(f"[name=players][value='{players}']").check()
    host.get_by_text("More options").click()
    host.get_by_label("1", exact=True).check()
    host.get_by_label("Your nickname").fill("Host")
    host.get_by_role("button", name="Open the table").click()
    link = host.locator("#link").input_value()
    for number, friend in enumerate(friends, start=1):
        friend.goto(link)
        friend.get_by_label("Your nickname").fill(f"Friend {number}")
        friend.get_by_role("button", name="Take a seat").click()
    for page in pages:
        page.wait_for_url("**/matches/*/")  # And for its scripts.
    return pages


def poll_after_every_move(pages):
    """A tab that comes to the front polls at once, which spares the test a second for each move."""

    def wake_everybody(response):
        if response.url.endswith("/move/"):
            for page in pages:
                with suppress(Error):  # It is between two pages, or closed.
                    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    for page in pages:
        page.on("response", wake_everybody)


@pytest.mark.parametrize("players", [2, 4])
def test_friends_finish_a_match_though_one_drops_out_and_returns(new_page, live_server, players):
    pages = gather(new_page, live_server, players)
    poll_after_every_move(pages)
    *steady, shaky = pages
    for page in steady:
        keep_playing(page)
    shaky.locator(f"{SETTLED} {CARDS_ON_OFFER}").first.click()
    shaky.locator(f"{SETTLED} {CARDS_ON_OFFER}").first.wait_for()

    shaky.context.set_offline(True)
    expect(shaky.locator("#notice")).to_contain_text("No connection")
    shaky.context.set_offline(False)
    expect(shaky.locator("#notice")).to_be_empty()
    address = shaky.url
    shaky.goto("about:blank")
    steady[0].get_by_text("Say…").click()
    steady[0].get_by_role("button", name="Good luck!").click()
    shaky.goto(address)
    expect(shaky.locator(".seat__phrase")).to_have_text("Good luck!")

    keep_playing(shaky)
    for page in pages:
        wait_for_the_end(page)
    headlines = [page.locator("#result-headline").inner_text() for page in pages]
    assert sorted(headlines[:2]) == ["You lose the match", "You win the match"]
    assert headlines == headlines[:2] * (players // 2)


def test_the_tab_says_when_it_is_your_turn(new_page, live_server):
    pages = gather(new_page, live_server, 2)
    pages.sort(key=lambda page: not page.title().startswith("Your turn"))
    pages[0].locator("#table:not(.is-busy) .slot button").first.click()
    expect(pages[1]).to_have_title("Your turn · Brisca · Brisca & Briscola")
    expect(pages[0]).to_have_title("Brisca · Brisca & Briscola")


def test_a_table_long_over_asks_seldom_and_only_in_sight_yet_sees_a_rematch(page, live_server):
    match, (asker, other) = start_with_friends()
    Match.objects.update(ended_at=resign(match).match.ended_at - timedelta(hours=1))
    stop_the_clock(page)
    skip_waits(page)
    sit_down(page, live_server, other, match)
    rematches.ask(current_state(match.pk), asker)
    page.evaluate("""() => {
      const { ajax } = htmx;
      window.polls = 0;
      htmx.ajax = (...request) => (window.polls++, ajax(...request));
      Object.defineProperty(document, "hidden", { value: false, writable: true });
    }""")
    page.clock.run_for(9000)
    page.evaluate("document.hidden = true")
    page.clock.run_for(60_000)
    assert page.evaluate("window.polls") == 0
    page.evaluate("document.hidden = false")
    page.clock.run_for(1000)
    expect(page.locator(".result")).to_contain_text("Ready for a rematch: Friend0")


def test_the_invitation_pages_pass_axe(new_page, live_server, time_machine):
    host, friend = (new_page(base_url=live_server.url) for _ in range(2))
    host.goto("/tables/new/")
    assert_accessible(host)
    host.get_by_label("2 v 2").check()
    host.get_by_label("Your nickname").fill("Host")
    host.get_by_role("button", name="Open the table").click()
    friend.emulate_media(color_scheme="dark")
    friend.goto(host.locator("#link").input_value())
    for page in (host, friend):
        assert_accessible(page)
    friend.get_by_label("Your nickname").fill("Friend")
    friend.get_by_role("button", name="Take a seat").click()
    address = friend.url
    friend.goto("about:blank")
    time_machine.shift(timedelta(minutes=1))
    expect(host.get_by_role("button", name="Free this seat")).to_be_visible()
    assert_accessible(host)
    host.get_by_role("button", name="Close the table").click()
    friend.goto(address)
    expect(friend.locator("h1")).to_have_text("The host has closed this table.")
    assert_accessible(friend)


def test_whoever_asks_for_a_rematch_is_taken_to_it_when_the_other_agrees(page, live_server):
    match, (asker, other) = start_with_friends()
    resign(match)
    skip_waits(page)
    sit_down(page, live_server, asker, match)
    page.get_by_role("button", name="Rematch").press("Enter")
    expect(page.locator("#places")).to_contain_text("has not answered yet")
    rematches.ask(current_state(match.pk), other)
    page.wait_for_url(f"**{Match.objects.exclude(pk=match.pk).get().get_absolute_url()}")


def test_five_people_bid_and_play_a_match_of_chiamata(new_page, live_server):
    pages = gather(new_page, live_server, 5)
    opener = pages[current_state(Match.objects.get().pk).hand.public.turn]
    opener.get_by_role("button", name="Three", exact=True).click()
    for page in pages:
        keep_playing(page)
    for page in pages:
        wait_for_the_end(page)
    own = [page.locator(".score-sheet tbody td:last-child").first.inner_text() for page in pages]
    scores = [int(total.replace("−", "-")) for total in own]
    assert scores == Match.objects.get().points[0] != [0] * 5


def test_closing_a_table_reaches_the_home_page_though_its_poll_is_answered_first(page):
    page.goto("/tables/new/")
    page.get_by_label("Your nickname").fill("Host")
    page.get_by_role("button", name="Open the table").click()
    page.wait_for_url("**/tables/*-*/")
    held = []
    page.route("**/leave/", lambda route: held.append((route, route.fetch(max_redirects=0))))
    with page.expect_response(lambda response: response.status == 410):
        page.get_by_role("button", name="Close the table").click(no_wait_after=True)
    page.wait_for_timeout(200)
    route, response = held[0]
    route.fulfill(response=response)
    page.wait_for_url(lambda url: "/tables/" not in url, timeout=5000)
