"""Every page, with the longest names, on the narrowest screen and with the largest text."""

import re
from datetime import timedelta

import pytest
from django.test import Client

from accounts.models import User
from leaderboard.models import League
from matches.fair_deal import EXAMPLE
from matches.models import Seat
from tests.brisca_site.sweep.routes import all_routes, paths_of, undone
from tests.leaderboard.support import played
from tests.support.fit import WIDE_NAME, misfits
from tests.support.people import client_of, new_member, sign_in_page
from tests.support.review import finished_between, give_analysis, position_url, review_url

OPEN_EVERYTHING = "document.querySelectorAll('.site-main details').forEach(d => d.open = true)"


def with_the_longest_names(world):
    for letter, player in zip("WM", (world.owner, world.friend), strict=True):
        User.objects.filter(pk=player.user_id).update(username=WIDE_NAME[:-1] + letter)
    Seat.objects.exclude(nickname="").update(nickname=WIDE_NAME)
    League.objects.update(name=WIDE_NAME * 2)


def fuller_pages(world):
    """What a route's sample does not show: full boards, an analysis, a replay of pairs."""
    others = [new_member(WIDE_NAME[:-1] + letter) for letter in "OQ"]
    rival = played(others[0], skill=3)
    pairs = finished_between(world.owner, world.friend, *others)
    for match in (pairs, world.finished):
        give_analysis(match, [(25, 2), (4, 3)])
    closed = world.past.challenge.day.date
    return [
        *(f"/leaderboard/?level=easy&date={closed}&period={span}" for span in ("day", "week")),
        "/leaderboard/?level=easy",
        f"/leaderboard/compare/{rival.pk}/",
        f"/leagues/{world.league.pk}/?level=easy&date={closed}",
        f"/leagues/{world.league.pk}/?level=easy&date={closed + timedelta(days=3)}",
        pairs.get_absolute_url(),
        review_url(pairs),
        *(position_url(pairs, step) for step in (4, 40)),
        EXAMPLE.check_url,
    ]


def unlike_any_seen(client, paths, seen):
    """Many routes give one page, such as the 404: each is opened once."""
    for path in paths:
        with undone(client):
            html = client.get(path).text
        look = frozenset(re.findall(r'(?:class|name)="[^"]*"|<title>[^<]*', html))
        if "<html" in html and look not in seen:
            seen.add(look)
            yield path


@pytest.mark.parametrize("prefix", ["", "/es", "/it"])
def test_every_page_fits_a_small_phone_with_large_text(live_server, page, world, prefix):
    paths = fuller_pages(world)
    paths += [path for r in all_routes() if not r.is_admin for path in paths_of(r, world)]
    with_the_longest_names(world)
    faults, seen = [], set()
    for visitor in (world.owner, None):
        page.context.clear_cookies()
        if visitor:
            sign_in_page(page, live_server, visitor)
        client = client_of(visitor) if visitor else Client()
        for path in unlike_any_seen(client, [prefix + path for path in paths], seen):
            page.goto(path)
            page.evaluate(OPEN_EVERYTHING)
            page.locator(".is-busy").wait_for(state="detached")
            faults += misfits(page)
    assert not faults, "\n".join(faults)
    assert len(seen) > 40
