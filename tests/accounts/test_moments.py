import re
from datetime import UTC, datetime

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from accounts.templatetags.moments import moment

LATE = datetime(2026, 3, 28, 23, 30, tzinfo=UTC)


@pytest.mark.parametrize(
    ("parts", "text"),
    [
        ("date", "29 Mar 2026"),
        ("time", "00:30 CET"),
        ("date_time", "29 Mar, 00:30 CET"),
        ("all", "29 Mar 2026, 00:30 CET"),
    ],
)
def test_without_javascript_a_time_is_the_sites_and_names_its_zone(settings, parts, text):
    settings.TIME_ZONE = "Europe/Madrid"
    written = BeautifulSoup(moment(LATE, parts), "html.parser").time
    assert (written.text, datetime.fromisoformat(written["datetime"])) == (text, LATE)


def test_what_has_not_happened_has_no_moment():
    assert moment(None, "date") == ""


def test_no_page_for_players_writes_a_time_of_day_in_another_way(settings):
    by_hand = re.compile(r"""\|time\b|\|date:["'][^"']*(H:i|DATETIME)|(_at|\.at|until)\|date\b""")
    pages = (settings.BASE_DIR / "templates").rglob("*.html")
    found = [page for page in pages if by_hand.search(page.read_text())]
    assert [page.name for page in found if "admin" not in page.parts] == []


def test_readers_far_apart_see_one_day_end_each_by_their_own_clock(live_server, new_page):
    days = set()
    for zone, ends, late in (
        ("America/Puerto_Rico", "20:00", "28 mar, 19:30"),
        ("Pacific/Auckland", "12:00", "29 mar, 12:30"),
    ):
        page = new_page(base_url=live_server.url, timezone_id=zone)
        page.goto("/es/daily/")
        expect(page.locator("main")).to_contain_text(f"A las {ends} hay cartas nuevas")
        days.add(page.locator(".daily-date").first.get_attribute("datetime"))
        page.evaluate("html => document.body.innerHTML = html", moment(LATE, "date_time"))
        expect(page.locator("time")).to_have_text(late)
    assert len(days) == 1
