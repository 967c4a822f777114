from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, stop_the_clock
from tests.support.fit import WIDE_NAME, misfits
from tests.support.tournaments import draw_next, enter_results, new_tournament, play_out
from tests.tournaments.pages.support import enter, tournament_of
from tournaments.competition import Format
from tournaments.models import Entrant, StoredEntry, Tournament

PROJECTORS = [(1920, 1080), (1366, 768), (1024, 768)]
# Whatever, on any of the projector's pages, leaves its page or its own box.
CUT_OFF = """() => [...document.querySelectorAll(".slide")].flatMap((slide, index, all) => {
  all.forEach((each) => (each.hidden = each !== slide));
  const leaves = (inner, outer) => {
    const [a, b] = [inner, outer].map((each) => each.getBoundingClientRect());
    return a.top < b.top - 1 || a.bottom > b.bottom + 1 || a.right > b.right + 1;
  };
  return [...slide.querySelectorAll("li, tr, .sides")]
    .filter((part) => leaves(part, part.parentElement.closest("li, .slide")))
    .map((part) => `${slide.className}: ${part.localName}.${part.className}`);
})"""


def test_a_phone_follows_the_results_but_not_under_its_owners_fingers(page, member):
    tournament = new_tournament(member, 4, Format.LEAGUE)
    draw_next(tournament)
    page.goto(tournament.get_absolute_url())
    page.get_by_text("How it is decided").click()
    page.get_by_label("Find your table").fill("nun")
    enter(tournament, 1, (2, 1))
    expect(page.locator("#round .has-won")).to_have_count(1)

    play_out(tournament)
    expect(page.locator(".podium__step--1")).to_contain_text("Rossi / Bianchi")
    expect(page.locator("#regulations li").first).to_be_visible()
    expect(page.get_by_label("Find your table")).to_be_focused()  # By now its label has changed.
    page.get_by_label("Find your table").fill("")
    page.get_by_label("Find your table").blur()
    page.get_by_label("Find your results").fill("nun")
    page.keyboard.press("Enter")
    expect(page.locator("#found")).to_contain_text("Final place: 2.")
    assert_accessible(page)


def test_the_projector_turns_its_pages_keeps_time_and_outlasts_an_outage(page, member):
    tournament = new_tournament(member, 4)
    draw_next(tournament)
    tournament.rounds.update(ends_at=timezone.now() + timedelta(seconds=30))
    page.set_viewport_size({"width": 1366, "height": 768})
    stop_the_clock(page)
    page.goto(f"{tournament.get_absolute_url()}projector/")
    expect(page.get_by_role("timer")).to_contain_text("00:30")
    page.route("**/version/*", lambda route: route.abort())
    page.clock.run_for(12_000)
    expect(page.locator(".slide--bracket")).to_be_visible()

    def wait_until(is_so):
        for _ in range(200):
            if is_so():
                return
            page.clock.run_for(1000)
            page.wait_for_timeout(50)
        raise AssertionError(page.locator("main").inner_text())

    page.get_by_role("link", name="Pause").click()
    wait_until(page.locator("#stale").is_visible)
    wait_until(page.get_by_text("Time is up").is_visible)
    expect(page.locator(".slide--bracket")).to_be_visible()

    play_out(tournament)
    page.unroute("**/version/*")
    page.clock.resume()
    expect(page.locator(".podium")).to_be_visible()
    expect(page.locator("#stale")).to_be_hidden()
    assert_accessible(page)


def test_the_longest_names_fit_a_small_phone_and_every_projector(page, member):
    finished = new_tournament(member, 5, third_place=True)
    play_out(finished)
    groups, tables = (
        new_tournament(member, 24, Format.GROUPS, groups=2),
        tournament_of(member, Format.TABLES, 22),
    )
    knockout, undrawn = new_tournament(member, 16), new_tournament(member, 22)
    for tournament in (groups, tables, knockout):
        draw_next(tournament), enter_results(tournament)
    Tournament.objects.update(name=WIDE_NAME * 3)
    StoredEntry.objects.update(club=WIDE_NAME * 2)
    Entrant.objects.update(name=WIDE_NAME * 2)
    short = new_tournament(member, 24, Format.GROUPS)  # Twelve tables, each with its group.
    draw_next(short), enter_results(short)
    faults = []
    on_a_phone = [(finished, ""), (finished, "standings/"), (groups, "standings/")]
    for tournament, path in [*on_a_phone, (undrawn, ""), (groups, "projector/?paused")]:
        page.goto(tournament.get_absolute_url() + path)
        faults += misfits(page, [(320, 568, 100), (320, 568, 200)])
    for tournament in (finished, groups, tables, knockout, undrawn, short):
        page.goto(f"{tournament.get_absolute_url()}projector/?paused")
        for width, height in PROJECTORS:
            page.set_viewport_size({"width": width, "height": height})
            faults += [f"{width}: {fault}" for fault in set(page.evaluate(CUT_OFF))]
    assert faults == []
