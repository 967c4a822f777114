from itertools import product

from playwright.sync_api import expect

from games.rules import Game
from matches.models import Seat, TimeControl
from matches.more_time import answer_on_days
from matches.moves import current_state
from tests.support.at_table import CARDS_ON_OFFER, SETTLED, sit_down, wait_until_seen, watch_for
from tests.support.browser import assert_accessible
from tests.support.fit import WIDE_NAME, misfits, set_screen
from tests.support.people import sign_in_page
from tests.support.play import play_until
from tests.support.tables import start_in_days, start_with_friends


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


def test_the_fullest_slow_tables_fit_in_spanish_and_italian(page, live_server, guest):
    six, _ = start_in_days(6, 6, guests=[guest])
    play_until(six, lambda s: s.hand.public.tricks and s.hand.public.turn == 0)
    five, _ = start_in_days(5, 5, Game.CHIAMATA, guests=[guest], length=5)
    play_until(five, lambda s: s.hand.public.turn == 1)
    asked, _ = start_with_friends(timing={"time_control": TimeControl.PATIENT}, guests=[guest])
    answer_on_days(current_state(asked.pk), 1, agrees=True)
    Seat.objects.update(nickname=WIDE_NAME)
    sign_in_page(page, live_server, guest)
    for language, match in product(("es", "it"), (six, five, asked)):
        set_screen(page, 390, 664)
        page.goto(f"/{language}{match.get_absolute_url()}")
        expect(page.locator(f"{SETTLED} :is(.deadline, .days-asked)").first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollHeight") == 664
        if page.locator("#so-far[open]").count():  # It is meant to lie over the trick.
            assert [each for each in misfits(page) if " covers " not in each] == []
            page.locator("#so-far-opener").click()
        assert misfits(page) == []
