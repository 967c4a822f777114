import pytest
from playwright.sync_api import expect

from leaderboard.leagues import membership
from leaderboard.links import entering
from tests.leaderboard.support import EASY, play_out, played
from tests.support.browser import assert_accessible
from tests.support.people import new_member, sign_in_page


def played_yesterday(player, time_machine):
    attempt = played(player)
    time_machine.move_to(attempt.challenge.closes_at, tick=False)
    return attempt


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_pages_are_accessible_and_fit_a_phone(live_server, new_page, ana, scheme, time_machine):
    yesterdays = played_yesterday(ana, time_machine)
    rival = played(new_member("W" * 20), skill=3)
    played(ana)
    league = membership.found(ana, "W" * 40)
    membership.join(rival.player, league.invitation)
    invitation = membership.found(rival.player, "Another").invitation
    page = new_page(base_url=live_server.url, color_scheme=scheme)
    sign_in_page(page, live_server, ana)
    urls = ["/daily/", "/leaderboard/", f"/leaderboard/compare/{rival.pk}/"]
    urls += [f"/leagues/{league.pk}/", f"/leagues/{league.pk}/members/"]
    link = entering.make(rival.player, "", EASY)
    play_out(link.opener, skill=3), play_out(entering.enter(ana, "", link))
    entering.make(rival.player, "", EASY, return_of=link)
    urls += [link.get_absolute_url(), f"/matches/{yesterdays.match_id}/par/1/2/", "/profile/", "/"]
    if scheme == "light":  # These have no colours of their own.
        urls += ["/leagues/", f"/leagues/join/{invitation}/", "/challenges/new/"]
        urls += [link.returns.get().get_absolute_url()]
    for url in urls:
        assert page.goto(url).ok
        page.evaluate("document.querySelectorAll('main details').forEach(d => d.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), url
        assert_accessible(page)


def test_your_row_stays_in_view_and_share_copies_your_result(live_server, new_page, ana):
    for n in range(26):
        played(new_member(f"Player{n}"), skill=3)
    score = played(ana).score
    page = new_page(base_url=live_server.url, permissions=["clipboard-read", "clipboard-write"])
    sign_in_page(page, live_server, ana)
    page.goto("/leaderboard/")
    page.get_by_text("Share", exact=True).click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert f"Score {score}, rank 27 of 27" in page.evaluate("navigator.clipboard.readText()")
    page.locator(".board").evaluate("table => table.scrollIntoView()")
    expect(page.get_by_role("row").filter(has_text="Ana")).to_be_in_viewport()


def test_the_time_left_runs_down_to_a_link_to_the_new_deals(page):
    page.clock.install()
    page.goto("/daily/")
    page.clock.fast_forward("25:00:00")
    expect(page.get_by_role("link", name="New deals are ready")).to_be_visible()


def test_hards_line_steps_by_key_without_loading_the_page(live_server, page, ana, time_machine):
    sign_in_page(page, live_server, ana)
    page.goto(f"/matches/{played_yesterday(ana, time_machine).match_id}/par/1/19/")
    page.evaluate("window.stayed = true")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("heading", level=1)).to_have_text("Hand 1, trick 20")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Hand 2")
    assert page.evaluate("window.stayed")
