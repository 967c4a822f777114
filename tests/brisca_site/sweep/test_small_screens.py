"""Every page, with the longest names, on the narrowest screen and with the largest text."""

import pytest

from tests.brisca_site.sweep.crowded import crowded_pages
from tests.support.at_table import skip_waits
from tests.support.browser import skip_painting
from tests.support.fit import misfits
from tests.support.people import sign_in_page

OPEN_EVERYTHING = "document.querySelectorAll('.site-main details').forEach(d => d.open = true)"


@pytest.mark.parametrize("prefix", ["", "/es", "/it"])
def test_every_page_fits_a_small_phone_with_large_text(live_server, page, world, prefix):
    faults = []
    skip_waits(page), skip_painting(page)
    for visitor, path, _html in crowded_pages(world, prefix):
        page.context.clear_cookies()
        if visitor:
            sign_in_page(page, live_server, visitor)
        page.goto(path)
        page.evaluate(OPEN_EVERYTHING)
        page.locator(".is-busy").wait_for(state="detached")
        faults += misfits(page)
    assert not faults, "\n".join(faults)
