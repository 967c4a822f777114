"""No tap or key does what the player did not mean, or is lost without a word."""

import pytest
from playwright.sync_api import expect

from games.rules import Game
from matches.models import Match
from matches.moves import current_state, make_move
from tests.support.at_table import CARDS_ON_OFFER, SETTLED, sit_down, skip_waits, wait_past
from tests.support.browser import stop_the_clock
from tests.support.people import PASSWORD
from tests.support.play import play_until, start
from tests.support.tables import start_stacked, start_with_friends

DROPPED = "your last tap did not count"


@pytest.fixture
def match(page, live_server, guest):
    """The player is to lead 2o, 4o or 5o."""
    match = start_stacked(guest, "2o 4o 5o", Game.BRISCOLA)
    skip_waits(page)
    sit_down(page, live_server, guest, match)
    return match


def first_move(match):
    return current_state(match.pk).hand.public.moves[0]


def play_offline(page, card):
    page.context.set_offline(True)
    page.click(f"[value='{card}']")
    expect(page.locator("#notice")).to_contain_text("No connection")


@pytest.mark.parametrize(("length", "label"), [(2, "Next hand"), (1, "Play again")])
def test_a_result_ignores_taps_and_keys_at_first(page, live_server, guest, length, label):
    match = start(guest, length=length)
    play_until(match, lambda state: len(state.hand.public.tricks) == 19)
    stop_the_clock(page)
    sit_down(page, live_server, guest, match)
    page.clock.run_for(1000)
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")  # Skips the last trick.
    button = page.get_by_role("button", name=label)
    box = button.bounding_box()

    page.keyboard.press("Enter")
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    button.press("Enter")
    page.clock.run_for(2000)
    expect(button).to_be_visible()
    assert len(posts) == 1

    page.clock.resume()
    button.click()
    expect(page.locator(CARDS_ON_OFFER)).to_have_count(3)
    assert Match.objects.count() == (2 if label == "Play again" else 1)


def test_a_tap_to_skip_does_not_play_the_card_just_drawn_under_it(page, live_server, guest):
    match = start(guest)
    play_until(match, lambda state: len(state.hand.public.tricks) == 1)
    stop_the_clock(page)
    sit_down(page, live_server, guest, match)
    page.clock.run_for(1000)
    with page.expect_response("**/move/"):
        page.locator(CARDS_ON_OFFER).first.click()
    ply = current_state(match.pk).match.ply
    drawn = page.locator(".slot > .card")
    for _ in range(200):
        if drawn.count():
            break
        page.clock.run_for(50)

    drawn.dispatch_event("click")
    page.clock.resume()
    expect(page.locator(f"{SETTLED} {CARDS_ON_OFFER}")).to_have_count(3)
    assert current_state(match.pk).match.ply == ply


def test_a_hint_tapped_while_offline_does_not_take_the_moves_place(page, match):
    play_offline(page, "4o")
    page.get_by_role("button", name="Hint").click(force=True)
    page.context.set_offline(False)
    wait_past(page, 0)
    assert first_move(match) == "4o"


def test_a_move_refused_after_a_retry_says_so(page, match):
    play_offline(page, "4o")
    make_move(current_state(match.pk), 0, 0, current_state(match.pk).hand.view(0).hand[0])
    page.context.set_offline(False)
    expect(page.get_by_role("alert")).to_contain_text("moved on")


def test_a_tap_lost_to_a_stale_token_is_told_at_the_table(page, match):
    stop_the_clock(page)  # The notice fades.
    page.context.clear_cookies(name="csrftoken")
    page.click("[value='4o']")
    expect(page.locator("#notice")).to_contain_text(DROPPED)
    page.reload()
    expect(page.locator("#notice")).to_be_empty()


def test_a_tap_lost_to_signing_out_is_told_on_the_page_that_follows(page, match):
    page.context.clear_cookies(name="sessionid")
    page.click("[value='4o']")
    expect(page.get_by_role("alert")).to_contain_text(DROPPED)
    expect(page.locator("#table")).to_have_count(0)


@pytest.mark.parametrize(
    ("key", "code", "card"), [("&", "Digit1", "2o"), ("é", "Digit2", "4o"), ("3", "Numpad3", "5o")]
)
def test_the_number_keys_play_on_any_layout(page, match, key, code, card):
    page.dispatch_event("#table", "keydown", {"key": key, "code": code})
    wait_past(page, 0)
    assert first_move(match) == card


def test_the_letter_keys_work_on_a_layout_without_them(page, match):
    page.dispatch_event("#table", "keydown", {"key": "р", "code": "KeyH"})
    expect(page.locator(".is-hinted")).to_have_count(1)


def break_once(page, method):
    """The next call throws. The page is expected to report that error, and to go on."""
    page.evaluate(f"""() => {{
      const real = {method};
      {method} = () => {{ {method} = real; throw new Error("Broken once") }};
      addEventListener("error", (event) => {{
        window.reported = event.error.message;
        event.preventDefault();
      }});
    }}""")


def test_a_fault_in_the_acting_does_not_keep_the_move_from_being_sent(page, match):
    break_once(page, "Element.prototype.animate")
    page.click("[value='4o']")
    wait_past(page, 0)
    assert first_move(match) == "4o"
    page.wait_for_function("() => window.reported === 'Broken once'")


@pytest.mark.parametrize("method", ["htmx.ajax", "htmx.swap"])
def test_live_updates_outlast_an_exception(page, live_server, method):
    match, guests = start_with_friends()
    waiting = guests[1 - current_state(match.pk).hand.public.turn]
    skip_waits(page)
    sit_down(page, live_server, waiting, match)
    expect(page.locator("#announcer")).not_to_be_empty()  # The deal has been shown.
    page.locator(SETTLED).wait_for()
    break_once(page, method)
    play_until(match, lambda state: state.match.ply == 1)
    expect(page.locator(f"{SETTLED} {CARDS_ON_OFFER}")).to_have_count(3)
    page.wait_for_function("() => window.reported === 'Broken once'")


def test_a_tap_after_signing_in_from_another_tab_is_played(page, match, member):
    other = page.context.new_page()
    other.goto("/accounts/login/")
    other.locator("[name=login]").fill(member.user.username)
    other.locator("[name=password]").fill(PASSWORD)
    with other.expect_navigation():
        other.locator("[name=password]").press("Enter")
    page.click("[value='4o']")
    wait_past(page, 0)
    assert first_move(match) == "4o"
    ply = current_state(match.pk).match.ply
    page.locator(f"{SETTLED} {CARDS_ON_OFFER}").first.click()  # With the page's token still.
    wait_past(page, ply)
    assert current_state(match.pk).match.ply > ply


def test_a_double_tap_leaves_a_menu_open(page, live_server, guest):
    sit_down(page, live_server, guest, start(guest))
    page.dblclick("#menu-opener")
    expect(page.locator(".menu[open]")).to_have_count(1)
