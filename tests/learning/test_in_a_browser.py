import pytest
from playwright.sync_api import expect

from games.puzzles.selfplay import Kind
from games.rules import Game
from games.skill.habits import Habit
from learning.lesson.staging import steps_of
from tests.matches.table.test_fit_and_access import OVERFLOWING, SCREENS
from tests.support.at_table import SETTLED, skip_waits
from tests.support.browser import assert_accessible
from tests.support.fit import SMALL_SCREENS, misfits, set_screen
from tests.support.people import sign_in_page
from tests.support.puzzles import answer, new_puzzle, puzzle_after_a_swap, wrong_card


def test_the_lesson_is_played_by_keyboard_and_a_reload_keeps_the_place(page):
    skip_waits(page)
    page.goto("/learn/")
    assert_accessible(page)
    page.get_by_role("link", name="Learn Brisca").press("Enter")
    page.wait_for_url("**/learn/brisca/1/")
    steps = steps_of(Game.BRISCA)
    for number, step in enumerate(steps, start=1):
        expect(page.locator(f"{SETTLED} .note--guide")).to_have_text(str(step.task))
        keys = {card: str(place) for place, card in enumerate(step.hand.split(), start=1)}
        if number == 2:
            page.keyboard.press(keys["Kb"])
            expect(page.locator(f"{SETTLED} .note--refusal")).to_have_text(str(step.wrong["Kb"]))
            expect(page.locator(".slot button")).to_have_count(3)
            assert_accessible(page)
            page.reload()
            expect(page.locator(f"{SETTLED} .note--guide")).to_have_text(str(step.task))
        page.keyboard.press(next((keys[c] for c in keys if c not in step.wrong), "s"))
        expect(page.locator(f"{SETTLED} .note--done")).to_have_text(str(step.outcome))
        expect(page.locator("#announcer")).to_contain_text(str(step.outcome))
        if number < len(steps):
            page.keyboard.press("Enter")
    page.get_by_role("button", name="Play a match against Easy").press("Enter")
    page.wait_for_url("**/matches/*/")


def test_a_puzzle_is_played_out_and_its_answer_outlasts_a_reload(page):
    puzzle = new_puzzle()
    skip_waits(page)
    page.goto("/puzzles/")
    assert_accessible(page)
    page.click(f"[value='{wrong_card(puzzle)}']")
    for left in (2, 1):
        expect(page.locator(f"{SETTLED} .slot button")).to_have_count(left)
        page.keyboard.press("ArrowRight"), page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Not that card")).to_be_visible()
    page.reload()
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert_accessible(page)
    page.locator(f"{SETTLED} #why").press("Enter")
    expect(page.locator(".is-better")).to_be_visible()
    page.dblclick("#next-trick")
    expect(page.locator(".commentary__outcome")).to_be_in_viewport()
    expect(page.locator(".felt__seat--south .card")).to_have_count(2)
    page.keyboard.press("ArrowRight"), page.keyboard.press("ArrowRight")
    expect(page.locator("#replay-status")).to_contain_text("Your side wins the hand.")
    assert_accessible(page)
    assert not misfits(page, SMALL_SCREENS)


@pytest.mark.parametrize("prefix", ["/es", "/it"])
def test_every_screen_fits(page, live_server, guest, prefix):
    answered = [new_puzzle(Kind.LAST_DRAW, day="2026-08-12"), new_puzzle(Kind.PAIRS)]
    for puzzle in answered:
        answer(guest, puzzle, right=False)
    drill = new_puzzle(Kind.PAIRS, theme=Habit.LEADING_POINTS)
    puzzles = [*answered, puzzle_after_a_swap(), drill]
    tried = ["4/?played=7b", "4/?played=3b", "7/?played=4c", "9/?played=4o", "9/?played=Ab"]
    urls = [*(f"/learn/brisca/{each}" for each in tried), *(p.get_absolute_url() for p in puzzles)]
    skip_waits(page)
    sign_in_page(page, live_server, guest)
    faults = []
    for url in urls:
        page.goto(prefix + url)
        page.locator(SETTLED).wait_for()
        faults += misfits(page, [*SMALL_SCREENS, (640, 360, 100), (1366, 768, 100)])
        for screen in SCREENS[:-1]:
            set_screen(page, *screen)
            faults += [f"{url} at {screen}: {part}" for part in page.evaluate(OVERFLOWING)]
    assert not faults, "\n".join(faults)
