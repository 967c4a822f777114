from functools import partial

import pytest
from playwright.sync_api import expect

from games.analysis.hands import analyse_hand
from games.rules import Game
from matches.models import Match
from matches.moves import current_state
from matches.review import analysing
from matches.review.models import Analysis
from tests.support.at_table import (
    SETTLED,
    play_to_the_end,
    sit_down,
    skip_waits,
    wait_until_seen,
    watch_for,
)
from tests.support.browser import assert_accessible
from tests.support.chiamata import CALLS_THE_KING, seated
from tests.support.fit import misfits
from tests.support.people import sign_in_page
from tests.support.review import LITTLE_WORK, finished, position_url, review_url


@pytest.mark.parametrize(
    ("game", "table"), [("brisca", "1 v 1 v 1"), ("briscola", "3 v 3"), ("chiamata", None)]
)
def test_a_visitor_starts_and_finishes_a_match_at_each_table(page, game, table):
    skip_waits(page)
    page.goto(f"/{game}/")
    if table:
        page.get_by_label(table).check()
    page.get_by_text("More options").click()
    page.get_by_label("1", exact=True).check()
    page.get_by_role("button", name="Start").click()
    page.wait_for_url("**/matches/*/")
    play_to_the_end(page)
    match = Match.objects.get()
    assert match.is_over
    expect(page.locator(".seat")).to_have_count(match.players)


def test_a_high_target_takes_two_taps_and_a_card_touched_meanwhile_is_not_played(page, live_server):
    match, (guest,) = seated(1)
    sit_down(page, live_server, guest, match)
    page.get_by_label("Higher targets").click()
    page.get_by_role("button", name="120").click()
    page.get_by_role("button", name="Coins").click()
    page.locator(".is-busy .slot .card").last.click()
    expect(page.locator(f"{SETTLED} #contract")).to_contain_text("Target: 120")
    assert current_state(match.pk).hand.public.played == ()


def test_the_partners_unmasking_is_a_moment(page, live_server):
    match, guests = seated(5, f"{CALLS_THE_KING} Ao")
    sit_down(page, live_server, guests[1], match)
    watch_for(page, ".seat--south.is-unmasked")
    page.get_by_role("button", name="king of coins").click()
    wait_until_seen(page)
    expect(page.locator(f"{SETTLED} .seat--south .seat__labels")).to_have_text("partner")


@pytest.mark.parametrize("players", [3, 5, 6])
def test_the_review_and_the_replay_fit_a_small_phone(
    page, live_server, guest, players, monkeypatch
):
    monkeypatch.setattr(analysing, "analyse_hand", partial(analyse_hand, work=LITTLE_WORK))
    match = finished(guest, game=Game.CHIAMATA if players == 5 else Game.BRISCOLA, players=players)
    analysing.work_on(Analysis.objects.create(match=match).pk)
    sign_in_page(page, live_server, guest)
    for path in (
        review_url(match),
        position_url(match, 2),
        f"{position_url(match, 24)}?cards=open",
    ):
        page.goto(f"/es{path}")
        assert_accessible(page)
        assert not misfits(page)
