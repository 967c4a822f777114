from playwright.sync_api import expect

from matches.family.models import Note
from matches.moves import current_state
from tests.support.at_table import CARDS_ON_OFFER, SETTLED, sit_down, wait_past
from tests.support.browser import assert_accessible
from tests.support.family import next_card, play_with_note
from tests.support.people import sign_in_page
from tests.support.tables import start_with_friends


def test_typing_outlasts_anothers_move_and_a_reload_and_goes_with_the_card(page, live_server):
    match, people = start_with_friends()
    (second,) = set(people) - {next_card(match)[0]}
    sit_down(page, live_server, second, match)
    page.locator("#notepad-opener").dblclick()
    page.keyboard.type("1 kiss, ")
    play_with_note(match, "Your turn, dear")
    expect(page.locator(f"{SETTLED} .left-note")).to_contain_text("Your turn, dear")
    expect(page.locator(".notepad__notes")).to_contain_text("Your turn, dear")
    page.keyboard.type("2 hugs")
    assert_accessible(page)
    page.keyboard.press("Enter")
    expect(page.locator("#notepad")).to_be_hidden()
    page.reload()
    expect(page.get_by_role("link", name="Note ready")).to_be_visible()
    assert current_state(match.pk).match.ply == 1

    def make_stale(route):
        route.continue_(post_data=route.request.post_data.replace("ply=1", "ply=0"))

    page.route("**/move/", make_stale, times=1)
    page.locator(f"{SETTLED} {CARDS_ON_OFFER}").first.click()
    expect(page.locator(f"{SETTLED} .note--refusal")).to_be_visible()
    expect(page.locator("#note")).to_have_value("1 kiss, 2 hugs")

    page.locator(f"{SETTLED} {CARDS_ON_OFFER}").last.dblclick()
    wait_past(page, 1)
    assert Note.objects.get(author=second).text == "1 kiss, 2 hugs"
    expect(page.locator("#note")).to_have_value("")


def test_a_note_is_written_and_read_without_javascript(new_page, live_server):
    match, _people = start_with_friends()
    page = new_page(java_script_enabled=False)
    sign_in_page(page, live_server, next_card(match)[0])
    page.goto(live_server.url + match.get_absolute_url())
    page.get_by_role("link", name="Notes").click()
    page.get_by_label("A note with your next card").fill("Good night")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Done").click()
    page.locator(CARDS_ON_OFFER).first.click()
    page.locator(".left-note").click()
    expect(page.locator(".notepad__notes p", has_text="Good night")).to_be_visible()
    assert not current_state(match.pk).match.is_over
