"""Firefox itself, and Safari 15.0 as far as Chromium can be made to forget what came later."""

import re

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.support.at_table import (
    CARDS_ON_OFFER,
    SETTLED,
    TAP_THE_FELT,
    WHENEVER_THE_TABLE_CHANGES,
    keep_playing,
    play_to_the_end,
    sit_down,
    skip_waits,
)
from tests.support.browser import PHONE
from tests.support.fit import misfits
from tests.support.play import play_until, start
from tests.support.review import finished, position_url

# A browser treats what it does not know as it treats a misspelling.
NEWER_CSS = re.compile(
    r"(?<=\d)(cq(w|h|i|b|min|max)|[dsl]v[hw])\b|(?<=@)(container|layer)|container-type"
    r"|(?<=:)(has(?=\()|popover-open|focus-visible)|color-mix|subgrid|anywhere|text-wrap"
    r'|(?<=overflow: )clip|(?<!-)user-select|accent-color|scripting|(?<=" )/(?= "")'
)
COLLECT_ERRORS = """() => {
  window.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
}"""
FORGET_NEWER_SCRIPT = """
  delete Array.prototype.at; delete String.prototype.at; delete Array.prototype.findLast;
  delete Object.hasOwn; delete window.reportError; delete window.structuredClone;
  delete HTMLFormElement.prototype.requestSubmit; delete AbortSignal.timeout;
  delete Document.parseHTMLUnsafe; delete Document.prototype.startViewTransition;
"""


@pytest.fixture
def old_phone(page):
    def forget_css(route):
        response = route.fetch()
        route.fulfill(response=response, body=NEWER_CSS.sub("unknown", response.text()))

    page.route("**/*.css", forget_css)
    page.add_init_script(FORGET_NEWER_SCRIPT)
    return page


def style_of(locator, name, pseudo=None):
    return locator.evaluate(
        "(part, [name, pseudo]) => getComputedStyle(part, pseudo)[name]", [name, pseudo]
    )


def test_firefox_plays_a_whole_match(live_server, firefox):
    firefox.goto(live_server.url)
    firefox.click("#start-briscola")
    firefox.wait_for_selector("#announcer:not(:empty)")  # The script has begun the deal.
    firefox.evaluate(COLLECT_ERRORS)
    firefox.click(f"{SETTLED} {CARDS_ON_OFFER}")
    firefox.wait_for_selector(f"{SETTLED} .last-trick [data-card]")
    assert misfits(firefox) == []
    firefox.evaluate(f"() => {{ {WHENEVER_THE_TABLE_CHANGES % TAP_THE_FELT} }}")
    keep_playing(firefox)
    firefox.wait_for_selector(".result--match .result__total")
    assert misfits(firefox) == []
    assert firefox.evaluate("window.errors") == []  # A reload would have lost the list.


def test_an_old_phone_shows_the_table_and_plays_a_match(old_phone, live_server, guest):
    match = start(guest, players=4, length=1)
    play_until(match, lambda state: state.hand.public.tricks and state.hand.public.trick)
    skip_waits(old_phone)
    sit_down(old_phone, live_server, guest, match)
    assert old_phone.locator("#table").bounding_box()["height"] == PHONE["height"]
    assert old_phone.locator(".slot .card").first.bounding_box()["width"] > 90
    assert old_phone.locator(".spot .card").first.bounding_box()["width"] > 50
    assert style_of(old_phone.locator(".is-winner"), "content", "::after") == '"★"'
    assert style_of(old_phone.locator(".felt"), "userSelect") == "none"
    assert misfits(old_phone) == []
    old_phone.keyboard.press("ArrowLeft")
    expect(old_phone.locator(CARDS_ON_OFFER).last).to_be_focused()
    play_to_the_end(old_phone)
    assert misfits(old_phone) == []


def test_an_old_phone_shows_the_menu_the_choices_and_a_replay(old_phone, guest):
    old_phone.goto("/brisca/")
    menu = old_phone.get_by_role("navigation", name="Main menu").bounding_box()
    assert menu["width"] > 0.8 * PHONE["width"]
    assert menu["y"] + menu["height"] < old_phone.locator("main").bounding_box()["y"] < 200
    assert style_of(old_phone.get_by_label("Medium"), "opacity") == "1"
    old_phone.get_by_text("More options").click()
    expect(old_phone.locator("[name=signs]")).to_be_visible()
    assert misfits(old_phone) == []

    old_phone.goto(position_url(finished(guest, players=4), 4))
    assert old_phone.locator(".felt__trick .card").first.bounding_box()["width"] > 40
    assert misfits(old_phone, [(320, 568, 100)]) == []


@pytest.mark.parametrize(
    ("newer", "with_fallback"),
    [
        (r'content: "[^"]*" / ""', r'content: ("[^"]*");\s+content: \1 / ""'),
        (r"(?<!-)user-select", r"-webkit-user-select: (\w+);\s+user-select: \1"),
    ],
)
def test_what_safari_learnt_late_always_follows_its_fallback(newer, with_fallback):
    for sheet in settings.STATICFILES_DIRS[0].rglob("*.css"):
        css = sheet.read_text()
        assert len(re.findall(newer, css)) == len(re.findall(with_fallback, css)), sheet.name
