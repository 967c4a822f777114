from playwright.sync_api import expect

from tests.support.at_table import sit_down
from tests.support.browser import assert_accessible
from tests.support.fit import misfits
from tests.support.strength import WELL, play, repeat


def test_the_result_leads_to_a_page_that_fits_a_small_phone(page, live_server, guest):
    play(guest, players=4), repeat(play(guest, WELL), 5)
    match = play(guest)
    repeat(match, 15)
    sit_down(page, live_server, guest, match)
    page.get_by_role("link", name="Your play:").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("How you play")
    expect(page.locator(".habit__examples").first).to_be_visible()
    page.evaluate("document.querySelectorAll('main details').forEach((d) => d.open = true)")
    assert_accessible(page)
    page.emulate_media(color_scheme="dark")
    assert_accessible(page)
    faults = []
    for prefix in ("", "/es", "/it"):
        page.goto(f"{prefix}/profile/strength/")
        faults += misfits(page)
    assert not faults, "\n".join(faults)
