from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.fit import misfits
from tests.support.people import sign_in_page
from tests.support.tournaments import new_tournament, state_of

WIDE = "W" * 40
LIST = f"""Coppie iscritte
1. Rossi / Bianchi
2. Ana y Pepe
3. Gialli\tBlu\tBar Sport
4. I Briscoloni
5. Rossi - Núñez
6. Uno, Due, Tre
7. {WIDE} / {WIDE}; {WIDE}"""


def test_an_organiser_pastes_a_list_and_a_visitor_enters_on_phones(
    page, new_page, live_server, member
):
    tournament = new_tournament(member, entries=0)
    sign_in_page(page, live_server, member)
    page.goto(f"/tournaments/{tournament.pk}/entries/")
    page.get_by_label("Type or paste the entries").fill(LIST)
    page.get_by_role("button", name="Check the list").click()
    for line in ("Line 1", "Line 7"):
        page.get_by_role("group", name=line).get_by_label("Leave this line out").check()
    assert_accessible(page)
    assert misfits(page) == []
    page.get_by_role("button", name="Add these entries").dblclick()
    expect(page.get_by_role("heading", name="6 entries", exact=True)).to_be_visible()

    page.get_by_text("Let players enter themselves").click()
    visitor = new_page()
    visitor.goto(page.locator("#joining .share").get_attribute("data-share"))
    visitor.get_by_label("Your name").fill("Eva")
    visitor.get_by_label("Your partner’s name").fill("Luis")
    visitor.get_by_role("button", name="Enter", exact=True).dblclick()
    expect(page.get_by_role("link", name="Eva / Luis")).to_be_visible()
    visitor.wait_for_url(f"**{state_of(tournament).entries[7].lineup[0].get_absolute_url()}")
    assert len(state_of(tournament).entries) == 7


def test_twelve_cards_print_on_a_sheet(page, live_server, member):
    tournament = new_tournament(member, entries=12, name="W" * 60)
    tournament.entries.first().entrants.update(name=WIDE)
    sign_in_page(page, live_server, member)
    page.goto(f"/tournaments/{tournament.pk}/links/")
    assert page.pdf(prefer_css_page_size=True).count(b"/Type /Page\n") == 2
