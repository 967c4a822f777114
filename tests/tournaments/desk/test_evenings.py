"""Whole tournaments, run on phones."""

from playwright.sync_api import expect

from games.rules import Game, Variant
from tests.support.browser import assert_accessible
from tests.support.fit import misfits, set_screen
from tests.support.people import sign_in_page
from tests.support.tournaments import new_tournament, state_of
from tournaments.competition import Format
from tournaments.models import Tournament

ELEVEN_PAIRS = """\
Rossi / Bianchi
2. Ana y Pepe
- D'Angelo e Lo Russo
Gómez-Pérez - Núñez

Verdi, Neri
Gialli\tBlu\tBar Sport
I Briscoloni
Ortiz / Vidal
Marta / Lucía
Esposito / Ferrari
Los Amigos del Bar de la Plaza de Toledo"""


def tap(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def enter_a_result(page, winner=0):
    """In two taps, at the first table that waits. Gives the winner's name."""
    table = page.locator(".desk-tables details").first
    number = table.locator(".desk-table__number").text_content().split()[-1]
    table.locator("summary").click()
    side = table.locator("fieldset").nth(winner)
    name = side.locator("bdi").text_content()
    side.get_by_role("button").first.click()
    expect(page.locator("#done")).to_contain_text(f"Entered for table {number} {name} beat")
    return name


def send_and_confirm(tournament, desk, phone):
    state = state_of(tournament)
    entries = state.fixtures[state.competition.outstanding[0]].entries
    sender, opponent = (state.entries[each].lineup[0].get_absolute_url() for each in entries)
    phone.goto(sender)
    phone.get_by_text("Send the result").click()
    phone.locator(".scores button").first.click()
    expect(desk.get_by_role("button", name="Accept")).to_be_visible()
    phone.goto(opponent)
    assert_accessible(phone)
    tap(phone, "Yes, confirm it")
    expect(desk.get_by_role("button", name="Accept")).to_be_hidden()


def test_eleven_pairs_play_a_knock_out(page, new_page, live_server, member):
    sign_in_page(page, live_server, member)
    page.goto("/tournaments/new/?game=briscola")
    page.get_by_label("Name of the tournament").fill("Festa di San Rocco")
    page.locator("[name=players][value='4']").check()
    page.locator("[name=format][value=knockout]").check()
    tap(page, "Create the tournament")
    page.get_by_role("link", name="Add entries").click()
    page.locator("textarea").fill(ELEVEN_PAIRS)
    tap(page, "Check the list")
    tap(page, "Add these entries")
    page.get_by_role("link", name="Desk").click()

    tap(page, "Draw round 1")
    expect(page.locator("#next-step")).to_contain_text("3 results to come")
    send_and_confirm(Tournament.objects.get(), page, new_page(base_url=live_server.url))
    enter_a_result(page)
    page.locator(".desk-table").click()
    assert_accessible(page)
    assert misfits(page) == []
    set_screen(page, 390, 664)
    page.locator(".desk-table").click()
    enter_a_result(page)
    for number, tables in ((2, 4), (3, 2), (4, 1)):
        tap(page, f"Draw round {number}")
        expect(page.locator(".desk-table")).to_have_count(tables)
        winners = [enter_a_result(page, winner=table % 2) for table in range(tables)]

    page.get_by_role("link", name="See the podium").click()
    expect(page.locator(".podium__step--1")).to_contain_text(winners[0])


def test_a_leagues_result_is_corrected_without_javascript(new_page, live_server, member):
    tournament = new_tournament(member, 3, Format.LEAGUE, Variant(Game.BRISCA, 2, 2))
    page = new_page(base_url=live_server.url, java_script_enabled=False)
    sign_in_page(page, live_server, member)
    page.goto(f"{tournament.get_absolute_url()}desk/")
    for number in (1, 2, 3):
        tap(page, f"Draw round {number}")
        names = page.locator(".desk-table bdi")
        expect(names).to_have_count(2)
        playing = names.all_text_contents()
        enter_a_result(page, winner=playing.index(min(playing)))

    page.get_by_text("Results that are in").click()
    state = state_of(tournament)
    top_match = next(row for row in state.fixtures.values() if set(row.entries) == {2, 3})
    page.get_by_role("link", name=f"Round {top_match.round}", exact=True).click()
    page.get_by_role("link", name="Bianchi beat Núñez 2–0").click()
    correction = page.get_by_role("group", name="Won by Núñez").get_by_text("2–1")
    correction.click()
    page.get_by_role("link", name="No, change nothing").click()
    correction.click()
    expect(page.locator("main")).to_contain_text("Núñez: from place 2 to place 1.")
    tap(page, "Yes, go ahead")

    page.get_by_role("link", name="Log of changes").click()
    changed = "“Bianchi beat Núñez 2–0” was changed to “Núñez beat Bianchi 2–1”"
    expect(page.locator("#log li").first).to_contain_text(changed)
    page.get_by_role("link", name="Standings").click()
    expect(page.locator(".honours bdi")).to_have_text(["Núñez", "Bianchi", "Rossi"])


def test_what_has_just_appeared_takes_no_tap(page, live_server, member):
    tournament = new_tournament(member)
    sign_in_page(page, live_server, member)
    page.goto(f"{tournament.get_absolute_url()}desk/")
    tap(page, "Draw round 1")
    table = page.locator(".desk-table").first
    table.click(trial=True)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})  # The moment lasts.
    table.click()
    page.locator(".scores button").first.click(force=True)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    page.locator(".scores fieldset").nth(1).get_by_role("button").first.click()
    expect(page.locator("#done")).to_be_visible()
    assert state_of(tournament).fixtures[1].scores[0] == 0
