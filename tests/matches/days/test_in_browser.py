from playwright.sync_api import expect

from games.rules import Game
from tests.support.at_table import CARDS_ON_OFFER, SETTLED, sit_down, wait_until_seen, watch_for
from tests.support.browser import assert_accessible
from tests.support.fit import misfits
from tests.support.play import play_until
from tests.support.tables import start_in_days


def test_the_last_trick_is_seen_before_the_hand_that_dealt_itself(page, live_server):
    match, people = start_in_days(2, 2, Game.BRISCA)
    state = play_until(match, lambda s: len(s.hand.public.tricks) == 18 and s.hand.public.trick)
    sit_down(page, live_server, people[state.hand.public.turn], match)
    expect(page.locator(".so-far__sheet")).to_be_visible()
    assert_accessible(page)
    assert misfits(page) == []
    watch_for(page, ".table:has(.spot.is-winner):not(:has(.slot .card))")
    page.locator(CARDS_ON_OFFER).first.click()
    wait_until_seen(page)
    expect(page.locator(f"{SETTLED} .so-far__result")).to_be_visible()
    expect(page.locator(".slot .card")).to_have_count(3)
    page.get_by_text("Close", exact=True).click()
    expect(page.locator(".so-far__sheet")).to_be_hidden()
