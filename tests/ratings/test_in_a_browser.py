import pytest
from playwright.sync_api import expect

from matches import clock
from matches.models import Match
from ratings.people import following
from tests.support.at_table import (
    CARDS_ON_OFFER,
    SETTLED,
    keep_playing,
    sit_down,
    skip_waits,
    wait_for_the_end,
)
from tests.support.browser import assert_accessible, skip_painting, stop_the_clock
from tests.support.fit import misfits
from tests.support.people import new_guest, sign_in_page
from tests.support.play import resign, step
from tests.support.puzzles import fill_the_stock
from tests.support.strangers import members, paired, seek, under_way


def find(page, players, nickname):
    page.goto("/play/?game=brisca")
    form = page.locator("#start")
    form.get_by_label("1 v 1" if players == 2 else "2 v 2").check()
    form.get_by_label("Your nickname").fill(nickname)
    form.get_by_role("button", name="Find an opponent").dblclick()
    page.wait_for_url(lambda url: url.endswith("/play/") or "/matches/" in url)


@pytest.mark.parametrize(("players", "broker"), [(2, "files"), (4, "redis")])
def test_strangers_are_paired_and_finish_a_match_by_their_streams(new_page, site, players):
    fill_the_stock()
    server = site.serve()
    pages = [new_page(base_url=server.url) for _ in range(players)]
    for number, page in enumerate(pages):
        skip_waits(page), skip_painting(page)
        find(page, players, f"Stranger {number}")
    for page in pages:
        page.locator("#table").wait_for()  # A second poll may cut the first navigation short.
        page.wait_for_url("**/matches/*/")
    if players == 4:  # The match for two goes on from hand to hand.
        Match.objects.update(length=1)
    for page in pages:
        # With its timers slowed, only a stream can bring the others' moves in time.
        page.evaluate("""() => {
          const { setTimeout } = window;
          window.setTimeout = (then, ms) => setTimeout(then, ms > 1500 ? 1e6 : ms);
        }""")
        keep_playing(page)
    for page in pages:
        wait_for_the_end(page)
    headlines = sorted(page.locator("#result-headline").inner_text() for page in pages)
    assert headlines[:: players // 2] == ["You lose the match", "You win the match"]
    assert "Traceback" not in site.log


def test_a_seeker_plays_the_computer_and_is_called(page, live_server):
    skip_waits(page)
    find(page, 2, "Nonna")
    assert_accessible(page)
    page.get_by_role("button", name="Play the computer").click()
    expect(page.locator(f"{SETTLED} {CARDS_ON_OFFER}").first).to_be_visible()
    expect(page.get_by_text("Looking for an opponent…")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    match = seek(new_guest(), game="brisca")
    expect(page).to_have_title("Your match is ready, and its clock is running.")
    assert_accessible(page)
    page.get_by_role("link", name="Go to the table").click()
    page.wait_for_url(f"**{match.get_absolute_url()}")
    expect(page.get_by_role("timer")).to_be_visible()


def test_the_clock_counts_down_quietly_and_warns_a_screen_reader_twice(page, live_server):
    match, people = paired(new_guest(), new_guest())
    turn = under_way(match).hand.public.turn
    stop_the_clock(page)
    sit_down(page, live_server, people[turn], match)
    page.route("**/poll/**", lambda route: route.fulfill(status=204))
    timer, announcer = page.get_by_role("timer"), page.locator("#announcer")
    page.clock.run_for(5000)
    expect(timer).to_contain_text("15 s")
    expect(announcer).to_be_empty()
    page.clock.run_for(20_000)
    expect(timer).to_contain_text("0:55")
    expect(announcer).to_contain_text("You are using your reserve")
    page.clock.run_for(46_000)
    expect(announcer).to_have_text("Ten seconds left.")


def test_a_watcher_follows_the_match_to_its_end(page, live_server):
    match, _ = paired(*members(4))
    state = under_way(match)
    page.goto(match.get_absolute_url())
    assert_accessible(page)
    assert not misfits(page)
    card = step(state).hand.public.trick[0]
    expect(page.locator(f'.trick [data-card="{card}"]')).to_be_visible()
    resign(match)
    expect(page.locator("h2")).to_contain_text("The match goes to")


def test_the_new_pages_pass_axe_and_an_invitation_reaches_any_page(
    new_page, live_server, time_machine
):
    ana, beppe = members(2)
    match, _ = paired(ana, beppe)
    host, friend = new_page(base_url=live_server.url), new_page(base_url=live_server.url)
    friend.emulate_media(color_scheme="dark")
    sign_in_page(friend, live_server, beppe)
    under_way(match)
    sit_down(host, live_server, ana, match)
    assert_accessible(host)
    time_machine.shift(clock.MOVE_SECONDS + clock.RESERVE_SECONDS)
    expect(host.locator(".result__rating")).to_be_visible()
    assert_accessible(host)
    ana.ratings.update(is_settled=True), following.follow(beppe, ana)
    for path in ("/ladder/?game=briscola", "/players/Ana/", "/people/", "/play/"):
        friend.goto(path)
        assert_accessible(friend)
    host.goto("/people/")
    host.get_by_role("link", name="Invite").click()
    assert_accessible(host)
    friend.goto("/faq/")
    host.get_by_role("button", name="Open the table").click()
    host.wait_for_url("**/tables/*/")
    friend.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    # The invitation, and the match that ended on time.
    expect(friend.get_by_role("link", name="Waiting for you: 2")).to_be_visible()
    friend.get_by_role("link", name="Go to the table").click()
    friend.get_by_role("button", name="Take a seat").click()
    host.wait_for_url("**/matches/*/")
