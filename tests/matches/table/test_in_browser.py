from itertools import cycle, pairwise

import pytest
from playwright.sync_api import expect

from accounts.models import Player
from games.rules import Game
from matches.models import Match
from matches.moves import current_state
from tests.support.at_table import (
    CARDS_ON_OFFER,
    SETTLED,
    is_over,
    play_to_the_end,
    ply_of,
    sit_down,
    skip_waits,
    wait_past,
    wait_until_seen,
    watch_for,
)
from tests.support.people import new_guest, sign_in_page
from tests.support.play import play_until, start
from tests.support.tables import start_stacked


@pytest.fixture
def stacked_table(page, live_server, guest):
    """A Briscola match with the player to lead 2o, 4o or 5o."""
    match = start_stacked(guest, "2o 4o 5o", Game.BRISCOLA)
    sit_down(page, live_server, guest, match)
    return match


def cards_played(match):
    played = current_state(match.pk).hand.public.played
    return [card for card in played if card in ("2o", "4o", "5o")], len(played)


def fetched_to_the_first_card(page):
    """The size of everything, by its address, from the home page on."""
    responses, sizes = [], {}
    page.on("response", lambda response: responses.append(response))

    def weigh():
        while responses:
            if (response := responses.pop()).ok:
                sizes[response.url] = len(response.body())

    skip_waits(page)
    page.goto("/")
    weigh()
    page.locator("form:has([name=game][value=briscola]) button").first.click()
    page.wait_for_url("**/matches/*/")
    ply = ply_of(page)
    page.locator(f"{SETTLED} {CARDS_ON_OFFER}").first.click()
    wait_past(page, ply)
    weigh()
    return sizes


def test_only_the_chosen_pack_and_back_are_fetched_and_each_is_light(live_server, new_page):
    for pack, back in zip(Player.Pack.values[1:], cycle(Player.Back.values)):
        page, player = new_page(base_url=live_server.url), new_guest()
        Player.objects.filter(pk=player.pk).update(pack=pack, back=back)
        sign_in_page(page, live_server, player)
        sizes = fetched_to_the_first_card(page)
        pictures = {url.rpartition("/")[2] for url in sizes if "/cards/" in url}
        its_back = "back.svg" if back == "tiles" else f"back-{back}.svg"
        assert pictures == {f"{pack}.svg", f"fan-{pack}.svg", its_back}
        assert sum(sizes.values()) <= 300_000, pack
        page.close()


@pytest.mark.quick
def test_a_newcomer_plays_a_whole_match_lightly_and_without_a_reload(page):
    sizes = fetched_to_the_first_card(page)
    assert any(url.endswith("italian.svg") and "fan" not in url for url in sizes)
    assert sum(sizes.values()) <= 300_000

    page.evaluate("window.neverReloaded = true")
    play_to_the_end(page)
    assert page.evaluate("window.neverReloaded")
    expect(page.locator(".result__total")).to_contain_text("Score")
    page.get_by_role("button", name="Play again").click()
    expect(page.locator(CARDS_ON_OFFER)).to_have_count(3)
    assert Match.objects.count() == 2


def test_a_whole_match_of_pairs_by_keyboard_alone(page, live_server, guest):
    match = start(guest, Game.BRISCA, players=4, length=1)
    skip_waits(page)
    sit_down(page, live_server, guest, match)
    ways = [["2"], ["ArrowRight", "Enter"], ["Space"], ["ArrowLeft", "Enter"], ["Enter"]]
    announced = []
    page.evaluate("window.firstTable = document.getElementById('table')")
    while not is_over(page):
        expect(page.locator("#table")).to_be_focused()
        ply, keys = ply_of(page), ways[0]
        ways.append(ways.pop(0))
        if page.locator("[value=swap]").count():
            keys = ["s"]
        elif page.locator(CARDS_ON_OFFER).count() < 3:
            keys = ["Enter"]
        for key in keys:
            page.keyboard.press(key)
        wait_past(page, ply)
        announced.append(page.locator("#announcer").text_content())
    assert sum("the trick" in words for words in announced) == 10 * match.hands.count()
    assert all(one != next_one for one, next_one in pairwise(announced))
    assert page.evaluate("window.firstTable === document.activeElement")


def test_a_whole_match_without_javascript(new_page, live_server, guest):
    page = new_page(java_script_enabled=False)
    sit_down(page, live_server, guest, start(guest, Game.BRISCA, players=4, length=1))
    while not is_over(page):
        with page.expect_navigation():
            page.locator(f"{CARDS_ON_OFFER}, [value=next]").first.click()
    expect(page.locator(".last-trick [data-card]")).to_have_count(4)


def test_the_card_moves_before_the_server_answers_and_the_trick_is_seen_whole(page, stacked_table):
    page.route("**/move/", lambda route: None)  # Held until the route is removed.
    with page.expect_request("**/move/"):
        page.click("[value='4o']")
    expect(page.locator(".spot--south [data-card='4o']")).to_be_visible()
    expect(page.locator(".status__turn")).to_be_empty()
    watch_for(page, ".trick:has(.is-winner):has(.spot--north .card):has(.spot--south .card)")
    page.unroute_all(behavior="ignoreErrors")
    wait_until_seen(page)
    wait_past(page, 0)
    expect(page.locator(".last-trick [data-card='4o']")).to_be_visible()


@pytest.mark.parametrize("lost", ["request", "response"])
def test_a_dropped_connection_says_so_and_neither_loses_nor_doubles(page, stacked_table, lost):
    def drop(route):
        if lost == "response":
            route.fetch()
        route.abort()

    page.route("**/move/", drop)
    page.click("[value='4o']")
    expect(page.locator("#notice")).to_contain_text("No connection")
    page.click("[value='5o']", force=True)
    page.unroute_all(behavior="wait")
    wait_past(page, 0)
    expect(page.locator("#notice")).to_be_empty()
    expect(page.get_by_role("alert")).to_have_count(0)
    assert cards_played(stacked_table)[0] == ["4o"]


def test_back_and_a_second_tab_resume_the_match(page, stacked_table):
    other = page.context.new_page()
    other.goto(page.url)
    page.click("[value='4o']")
    wait_past(page, 0)
    other.locator(SETTLED).wait_for()
    other.evaluate("window.flights = 0; void (Element.prototype.animate = () => window.flights++)")
    other.click("[value='5o']")
    expect(other.get_by_role("alert")).to_contain_text("moved on")
    assert other.evaluate("window.flights") == 1  # The tapped card: no trick is acted out with it.
    page.goto("/faq/")
    page.go_back()
    assert ply_of(page) == ply_of(other) == current_state(stacked_table.pk).match.ply
    assert cards_played(stacked_table)[0] == ["4o"]


def test_a_control_keeps_its_own_enter_and_resigning_asks_first(page, stacked_table):
    for control in ("#menu-opener", "#resign-opener"):
        page.locator(control).press("Enter")
    expect(page.get_by_text("Resign this match?")).to_be_visible()
    assert current_state(stacked_table.pk).match.version == 0
    page.get_by_role("button", name="Yes, resign").press("Enter")
    expect(page.locator("#result-headline")).to_have_text("You resigned")


def test_a_hint_is_shown_and_read_out(page, stacked_table):
    page.keyboard.press("h")
    expect(page.locator(".is-hinted")).to_have_count(1)
    expect(page.locator("#announcer")).to_contain_text("Hint: ")


def test_with_reduced_motion_nothing_flies(page, live_server, guest):
    page.emulate_media(reduced_motion="reduce")
    page.add_init_script("Element.prototype.animate = () => { window.flew = true; }")
    sit_down(page, live_server, guest, start(guest))
    ply = ply_of(page)
    page.locator(CARDS_ON_OFFER).first.click()
    wait_past(page, ply)
    assert not page.evaluate("window.flew")


def test_the_swap_the_last_draw_and_sounds_are_acted_out_without_a_fault(page, live_server, guest):
    guest.speed, guest.sounds = "fast", True
    guest.save()
    match = start_stacked(guest, "2c 5o 6o 7c 7o Jo Ac")
    sit_down(page, live_server, guest, match)
    watch_for(page, ".is-busy .seat--north [data-card='Ac']")
    page.click("[value='5o']")
    wait_until_seen(page)
    page.click(f"{SETTLED} [value=swap]")
    expect(page.locator(f"{SETTLED} .stock [data-card='2c']")).to_be_visible()
    ply = play_until(match, lambda state: len(state.hand.stock) == 2).match.ply
    page.reload()
    page.locator(CARDS_ON_OFFER).first.click()
    wait_past(page, ply)
    expect(page.locator(".stock [data-card]")).to_have_count(0)
