from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from tests.support.at_table import HIDE_AND_LISTEN, SETTLED, skip_waits, wait_for_the_end
from tests.support.browser import assert_accessible
from tests.support.online import SINGLES, come, online, players_at
from tests.support.people import sign_in_page
from tests.support.play import finish_match, resign
from tests.support.tournaments import new_tournament, state_of


def test_an_online_tournament_runs_itself_to_its_podium(
    page, new_page, live_server, member, time_machine
):
    """Of three entries one has a bye. The first match is played out, and the final resigned."""
    starts_at = timezone.now() + timedelta(seconds=10)
    tournament = new_tournament(
        member, 3, variant=SINGLES, online=True, runs_itself=True, starts_at=starts_at
    )
    phones = {}
    for number, entry in state_of(tournament).entries.items():
        phones[number] = phone = new_page(base_url=live_server.url)
        skip_waits(phone)
        phone.goto(entry.lineup[0].get_absolute_url())
        phone.get_by_role("button", name="This is me").dblclick()
        expect(phone.get_by_text("Keep this page open")).to_be_visible()
    assert_accessible(phone)

    time_machine.shift(10)
    page.goto(tournament.get_absolute_url())
    expect(page.get_by_role("link", name="Watch")).to_be_visible()
    first = tournament.fixtures.get(match__isnull=False)
    for entry in first.entries:
        expect(phones[entry].locator(SETTLED)).to_be_visible()
    finish_match(first.match)
    for entry in first.entries:
        wait_for_the_end(phones[entry])

    first.refresh_from_db()
    winner = phones[first.value.winner]
    [rested] = phones.keys() - first.entries
    time_machine.shift(60)
    expect(phones[rested].locator(".own__players")).to_contain_text("Not here")
    assert_accessible(phones[rested])
    winner.locator(".call").get_by_role("link", name="Go to the table").click()
    expect(phones[rested].locator(SETTLED)).to_be_visible()
    final = tournament.fixtures.get(round=2)
    resign(final.match, final.entries.index(rested))

    winner.get_by_role("link", name="Back to the tournament").click()
    expect(winner.locator("#now")).to_contain_text("Place 1 of 3")
    champion = state_of(tournament).names[first.value.winner]
    expect(page.locator(".podium__step--1")).to_contain_text(champion)


def test_without_javascript_the_page_still_leads_to_the_table(page, new_page, live_server):
    tournament = online()
    waiting, late = players_at(tournament)
    phone = new_page(base_url=live_server.url, java_script_enabled=False)
    phone.goto(waiting.get_absolute_url())
    phone.get_by_role("button", name="This is me").click()
    expect(phone.locator(".own__players .badge--good")).to_have_count(1)
    table = come(late).url
    phone.wait_for_url(f"**{table}")


def test_a_match_that_begins_in_a_hidden_tab_is_heard(page, live_server):
    waiting, late = players_at(online())
    page.add_init_script(HIDE_AND_LISTEN)
    sign_in_page(page, live_server, waiting.player)
    page.goto(waiting.get_absolute_url())
    page.wait_for_url(f"**{come(late).url}")
    assert page.evaluate("sessionStorage.rang")
