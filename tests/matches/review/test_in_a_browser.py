import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from matches.fair_deal import EXAMPLE
from matches.review.models import Analysis
from tests.support.browser import PHONE, assert_accessible
from tests.support.fit import SMALL_SCREENS, set_screen
from tests.support.people import sign_in_page
from tests.support.review import finished, give_analysis, position_url, review_url


def test_a_player_asks_for_the_analysis_steps_through_it_and_tries_again(
    page, live_server, guest, queued
):
    match = finished(guest, players=4)
    sign_in_page(page, live_server, guest)
    page.goto(review_url(match))
    page.get_by_role("button", name="Analyse this match").click()
    expect(page.get_by_role("status")).to_contain_text("waiting")

    Analysis.objects.all().delete()
    give_analysis(match, [(25, 2), (4, 3)])
    expect(page.get_by_role("heading", name="Costliest moves")).to_be_visible()
    assert_accessible(page)

    page.emulate_media(color_scheme="dark")
    page.get_by_role("link", name="Watch the replay").click()
    page.wait_for_url(re.compile("/1/0/$"))
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft", "Shift+ArrowRight"):
        page.keyboard.press(key)
    expect(page).to_have_url(live_server.url + position_url(match, 9))
    expect(page.locator("#replay-status")).to_contain_text("Hand 1, trick 3")

    page.get_by_role("link", name="1", exact=True).click()
    expect(page.locator("#trick-1[aria-current]")).to_be_focused()
    page.evaluate("scrollTo(0, 0)")
    steps = page.locator(".replay__steps").bounding_box()
    assert steps["y"] + steps["height"] <= PHONE["height"]
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert_accessible(page)

    page.get_by_role("button", name="Try again").click()
    expect(page.locator("button[name=move] [data-card]")).to_have_count(3)


def test_the_browser_checks_a_deal_for_itself(page):
    page.goto(reverse("matches:fair_deal"))
    page.get_by_role("link", name="Fill in an example").click()
    verdict = page.locator("#deal-verdict")
    expect(verdict).to_contain_text("Worked out in your browser", use_inner_text=True)
    expect(verdict).to_contain_text("They agree", use_inner_text=True)
    assert_accessible(page)

    page.context.set_offline(True)
    page.get_by_label("Deck").fill(" ".join(reversed(EXAMPLE.deck)))
    expect(verdict).to_contain_text("They do not agree", use_inner_text=True)
    page.get_by_label("Deck").fill(", ".join(EXAMPLE.deck).upper())
    expect(verdict).to_contain_text("They agree", use_inner_text=True)
    page.get_by_label("Salt").fill("not a salt")
    expect(verdict).to_be_hidden()


def test_a_corrected_field_loses_its_error(page):
    page.goto(EXAMPLE.check_url.replace(EXAMPLE.salt, "no"))
    error = page.get_by_text("A salt is written with")
    expect(error).to_be_visible()
    page.get_by_label("Salt").fill(EXAMPLE.salt)
    expect(page.locator("#deal-verdict")).to_contain_text("They agree", use_inner_text=True)
    expect(error).to_have_count(0)
    expect(page.locator("[aria-invalid]")).to_have_count(0)


def test_the_step_buttons_stay_put_as_the_cards_run_out(page, guest):
    match, screens, heights = finished(guest, players=4), [*SMALL_SCREENS, (360, 640, 100)], []
    for step in (4, 40):
        page.goto("/es" + position_url(match, step))
        for screen in screens:
            set_screen(page, *screen)
            heights.append(page.locator(".felt").bounding_box()["height"])
    assert heights[: len(screens)] == pytest.approx(heights[len(screens) :], abs=2)


def test_a_link_to_a_trick_brings_the_table_into_view(page, guest):
    page.goto(position_url(finished(guest), 0))
    page.get_by_role("link", name="12", exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("trick 12")
    expect(page.locator(".felt")).to_be_in_viewport(ratio=0.99)
