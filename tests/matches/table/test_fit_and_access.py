"""Every state of the table, on every screen that it promises to fit."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.rules import Game
from matches.moves import current_state, take_hint
from tests.support.at_table import sit_down
from tests.support.browser import assert_accessible
from tests.support.people import client_of
from tests.support.play import finish_hand, finish_match, play_until, start
from tests.support.tables import HTMX, post_move, start_stacked, start_with_friends

SCREENS = [(360, 640), (390, 664), (640, 360), (844, 390), (1366, 768), (2560, 1440)]
OVERFLOWING = """() => {
  const page = document.documentElement;
  const parts = [...document.querySelectorAll(".table :is(.card, .button, .note, .result, td)")];
  const outside = parts.filter((part) => {
    const box = part.getBoundingClientRect();
    return part.checkVisibility()
      && (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight);
  });
  const scrolling = [page, ...document.querySelectorAll(".result")].filter(
    (box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth,
  );
  return [...outside, ...scrolling].map((part) => part.outerHTML.slice(0, 80));
}"""


def two_handed(guest):
    match = start(guest)
    play_until(match, lambda state: state.hand.public.tricks)
    return guest, match


def hinted_swap(guest):
    match = start_stacked(guest, "7c 4o 5o 6o 7o Jo Ac")
    client_of(guest).post(f"/matches/{match.pk}/hint/", {"ply": 0})
    return guest, match


def partner_shown(guest):
    match = start(guest, players=4)
    state = play_until(match, lambda state: not state.hand.stock)
    take_hint(current_state(match.pk), 0, state.match.ply)
    return guest, match


def hand_result(guest):
    return guest, finish_hand(start(guest, Game.BRISCA, players=4)).match


def match_result(guest):
    return guest, finish_match(start(guest)).match


def daily_result(guest):
    client_of(guest).post("/daily/start/", {"level": "easy"})
    return guest, finish_match(guest.seats.get().match).match


def friends(guest):
    match, guests = start_with_friends(4, 4)
    play_until(match, lambda state: state.hand.public.tricks)
    now = timezone.now()
    match.seats.filter(number=1).update(seen_at=now - timedelta(minutes=2), nickname="W" * 20)
    match.seats.filter(number=2).update(phrase="any_trump", phrase_at=now + timedelta(hours=1))
    return guests[0], match


def friends_result(guest):
    match, guests = start_with_friends()
    match = finish_match(match).match
    match.seats.filter(number=1).update(ready=True)
    return guests[0], match


STATES = [
    two_handed,
    hinted_swap,
    partner_shown,
    hand_result,
    match_result,
    daily_result,
    friends,
    friends_result,
]


@pytest.mark.parametrize("state", STATES)
def test_the_table_fits_every_screen_and_passes_axe(page, live_server, guest, state):
    sit_down(page, live_server, *state(guest))
    assert_accessible(page)
    page.emulate_media(color_scheme="dark")
    page.evaluate("document.querySelectorAll('#menu, #resign').forEach((d) => d.open = true)")
    assert_accessible(page)
    page.goto(page.url.replace("/matches/", "/es/matches/"))
    page.locator("#table:not(.is-busy)").wait_for()
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(OVERFLOWING) == [], (width, height)


def test_the_cards_grow_with_the_screen(page, live_server, guest):
    sit_down(page, live_server, *two_handed(guest))
    widths = []
    for width, height in [(360, 640), (1366, 768), (2560, 1440)]:
        page.set_viewport_size({"width": width, "height": height})
        widths.append(page.locator(".slot").first.bounding_box()["width"])
    assert 90 < widths[0] < widths[1] < widths[2] / 1.5


def test_a_move_is_answered_in_at_most_15_kb(guest):
    match, client = start(guest, players=4, hands_to_win=1), client_of(guest)
    while not (state := current_state(match.pk)).match.is_over:
        move = "next" if state.hand.public.is_over else "auto"
        assert len(post_move(client, match, move, headers=HTMX).content) <= 15_000
