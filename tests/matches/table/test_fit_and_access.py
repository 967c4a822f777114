"""Every state of the table, on every screen that it promises to fit."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from games.bots import Level
from games.rules import Game
from leaderboard.links import entering
from matches.moves import current_state, take_hint
from matches.table.phrases import Phrase, say
from tests.leaderboard.support import EASY, begin, end_with, scored
from tests.support.at_table import SETTLED, sit_down, skip_waits
from tests.support.browser import assert_accessible, skip_painting
from tests.support.chiamata import CALLS_THE_KING, HIGH_STAKES, holding, seated
from tests.support.fit import SMALL_SCREENS, WIDE_NAME, misfits, set_screen
from tests.support.people import client_of, new_guest, new_member, sign_in_page
from tests.support.play import finish_hand, finish_match, play_until, start
from tests.support.strangers import members, paired, under_way
from tests.support.strength import with_a_record
from tests.support.tables import HTMX, post_move, start_stacked, start_talking, start_with_friends

LONG = timedelta(hours=1)  # Nobody goes away, and no phrase fades, during a test.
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
CUT_NAMES_AND_COVERED_DISCS = """() => {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const labels = ".scores, .totals, .auction, .score-sheet, .contract, .caption, .status";
  const names = shown(`:is(.seat:not(.seat--south), ${labels}) bdi, .result__points dt`);
  names.forEach((name) => (name.textContent = "Inmaculada"));
  const isCut = (box) => getComputedStyle(box).textOverflow === "ellipsis"
    && box.scrollWidth > box.clientWidth;
  const cut = names.filter((name) => isCut(name) || isCut(name.parentElement));
  const covered = [...document.querySelectorAll(".slot use[href*='#disc']")].filter((disc) => {
    disc.closest(".slot").scrollIntoView();
    const { x, y, width, height } = disc.getBoundingClientRect();
    const onTop = document.elementFromPoint(x + 0.8 * width, y + height / 2);
    return onTop.closest(".slot") !== disc.closest(".slot");
  });
  return [...cut, ...covered].map((part) => part.parentElement.outerHTML.slice(0, 80));
}"""
CARDS_UNDER_THE_STAR = """(place) => {
  const cards = [...document.querySelectorAll(".last-trick li")];
  cards.forEach((card, n) => card.classList.toggle("is-winner", n === place));
  const { left, top, width, height } = getComputedStyle(cards[place], "::after");
  const [x, y, w, h] = [left, top, width, height].map(parseFloat);
  const from = cards[place].getBoundingClientRect();
  return [...cards.keys()].filter((n) => {
    const box = cards[n].getBoundingClientRect();
    return from.x + x < box.right && from.x + x + w > box.left
      && from.y + y < box.bottom && from.y + y + h > box.top;
  });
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


def daily_won(guest):
    """The fullest result: every item of the score, a rank, and an offer to sign up."""
    scored(new_member("Ciro"))
    attempt = begin(guest)
    finish_hand(attempt.match)
    return with_a_record(guest, end_with(attempt, [61, 60, 40, 100]).match)


def link_result(guest):
    return guest, finish_match(entering.make(guest, WIDE_NAME, EASY).opener.match).match


def friends(guest):
    match, guests = start_with_friends(4, 4)
    play_until(match, lambda state: state.hand.public.tricks)
    now = timezone.now()
    match.seats.update(seen_at=now + LONG)
    match.seats.filter(number=1).update(seen_at=now - timedelta(minutes=2), nickname=WIDE_NAME)
    match.seats.filter(number=2).update(phrase="any_trump", phrase_at=now + LONG)
    return guests[0], match


def everyone_talking(guest):
    match, guests = start_with_friends(4, 4)
    play_until(match, lambda state: state.hand.public.tricks and len(state.hand.public.trick) == 3)
    later = timezone.now() + LONG
    match.seats.update(nickname=WIDE_NAME, seen_at=later, phrase="any_trump", phrase_at=later)
    return guests[0], match


def friends_result(guest):
    match, guests = start_with_friends()
    match = finish_match(match).match
    match.seats.filter(number=1).update(ready=True)
    return guests[0], match


def talk_after_the_match(guest):
    player, match = friends_result(guest)
    match.seats.update(nickname=WIDE_NAME, phrase="well_played", phrase_at=timezone.now() + LONG)
    return player, match


def awaiting_the_next_hand(guest):
    match, guests = start_with_friends(4, 4)
    finish_hand(match)
    match.seats.update(nickname=WIDE_NAME)
    match.seats.filter(number=0).update(ready=True)
    match.seats.exclude(number=0).update(seen_at=timezone.now() - LONG)
    return guests[0], match


def under_a_clock(guest):
    match, people = paired(guest, new_guest())
    match.seats.update(nickname=WIDE_NAME)
    return people[under_way(match).hand.public.turn], match


def waiting_under_a_clock(guest):
    match, people = paired(guest, *(new_guest() for _ in range(3)))
    match.seats.update(nickname=WIDE_NAME)
    return people[under_way(match).hand.public.turn - 1], match


def rated_result(guest):
    """The winner's, which has the longer score."""
    match, people = paired(*members(2))
    match = finish_match(match).match
    return with_a_record(people[match.standing.winner], match)


def house_rule(guest):
    return guest, start(
        guest, Game.BRISCA, 4, length=11, plays_all=True, no_swap=True, no_talk=True
    )


def signs_and_calls(guest):
    """The longest signs, a promise, a swap and a hint, with the calls on offer."""
    match = start_talking(guest, "7c 4o 5o", "Cc Ac 3b", Game.BRISCA, face_up="Kc")
    take_hint(current_state(match.pk), 0, match.ply)
    return guest, match


def signs_among_friends(guest):
    match, guests = start_with_friends(4, 4, signs=True)
    play_until(match, lambda state: state.hand.public.tricks and state.hand.public.trick)
    match.seats.update(nickname=WIDE_NAME, seen_at=timezone.now() + LONG)
    state = current_state(match.pk)
    say(state, (state.hand.public.turn + 2) % 4, Phrase.TRUMP_IT)
    return guests[state.hand.public.turn], match


def three_handed(guest):
    match = start(guest, Game.BRISCA, players=3)
    play_until(match, lambda state: state.hand.public.tricks and len(state.hand.public.trick) == 2)
    take_hint(state := current_state(match.pk), 0, state.match.ply)
    return guest, match


def result_of_three(guest):
    return guest, finish_match(start(guest, players=3)).match


def longest_result(guest):
    match = start(guest, players=3, length=7)
    match.points = [[60, 30, 30], [30, 60, 30], [30, 30, 60]] * 6
    match.save(update_fields=["points"])
    return guest, finish_match(match).match


def crowded(match, guests):
    """With all but the last card of a later trick on the table."""
    state = play_until(
        match, lambda s: s.hand.public.tricks and len(s.hand.public.trick) == len(guests) - 1
    )
    match.seats.update(nickname=WIDE_NAME, seen_at=timezone.now() + LONG)
    return guests[state.hand.public.turn], match


def six_friends(guest):
    return crowded(*start_with_friends(6, 6, Game.BRISCA))


def six_with_computers(guest):
    match = start(guest, Game.BRISCA, players=6)
    state = play_until(match, lambda state: state.hand.public.tricks)
    take_hint(state, 0, state.match.ply)
    return guest, match


def opening_bid(guest):
    """With a hand that may be thrown in."""
    match, (guest,) = seated(1, deck=holding(""), variant=HIGH_STAKES)
    take_hint(current_state(match.pk), 0, match.ply)
    return guest, match


def naming_trumps(guest):
    match, guests = seated(
        5, "bid:A bid:3 bid:K bid:C pass bid:J bid:7 pass bid:2 bid:62 pass pass"
    )
    match.seats.update(nickname=WIDE_NAME, seen_at=timezone.now() + LONG)
    return guests[0], match


def partner_unmasked(guest):
    return crowded(*seated(5, f"{CALLS_THE_KING} 2o Ko"))


def passed_out(guest):
    match, guests = seated(5, "pass pass pass pass pass")
    match.seats.update(nickname=WIDE_NAME, seen_at=timezone.now() + LONG)
    return guests[0], match


def long_score_sheet(guest):
    match, (guest,) = seated(1, level=Level.EASY, variant=replace(HIGH_STAKES, length=10))
    return guest, finish_match(match).match


LIVE_STATES = [friends, everyone_talking, talk_after_the_match, awaiting_the_next_hand]
STATES = [
    house_rule,
    signs_and_calls,
    signs_among_friends,
    two_handed,
    hinted_swap,
    partner_shown,
    hand_result,
    match_result,
    daily_result,
    daily_won,
    link_result,
    friends,
    friends_result,
    under_a_clock,
    waiting_under_a_clock,
    rated_result,
    three_handed,
    result_of_three,
    longest_result,
    six_friends,
    six_with_computers,
    opening_bid,
    naming_trumps,
    partner_unmasked,
    passed_out,
    long_score_sheet,
]


@pytest.mark.parametrize("state", STATES)
def test_the_table_fits_every_screen_and_passes_axe(page, live_server, guest, state):
    sit_down(page, live_server, *state(guest))
    assert_accessible(page)
    page.emulate_media(color_scheme="dark")
    page.evaluate("document.querySelectorAll('#menu, #resign').forEach((d) => d.open = true)")
    assert_accessible(page)
    skip_painting(page)
    page.goto(page.url.replace("/matches/", "/es/matches/"))
    page.locator("#table:not(.is-busy)").wait_for()
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(OVERFLOWING) == [], (width, height)


@pytest.mark.parametrize("state", list(dict.fromkeys(STATES + LIVE_STATES)))
def test_nothing_at_the_table_is_lost_or_covered_even_with_large_text(
    page, live_server, guest, state
):
    player, match = state(guest)
    skip_waits(page), skip_painting(page)
    sign_in_page(page, live_server, player)
    faults, screens = [], [*SMALL_SCREENS, (640, 360, 100), (640, 360, 200), (1366, 768, 100)]
    for prefix in ("", "/es", "/it"):
        page.goto(prefix + match.get_absolute_url())
        page.locator(SETTLED).wait_for()
        faults += misfits(page, screens)
        if page.locator("#phrases").count():
            page.click("#phrases-opener")
            faults += misfits(page, screens)
        set_screen(page, 320, 568)
        faults += page.evaluate(CUT_NAMES_AND_COVERED_DISCS)
    assert not faults, "\n".join(faults)


def test_the_last_tricks_star_touches_only_the_card_that_won(page, live_server, guest):
    sit_down(page, live_server, *partner_shown(guest))
    for place in range(4):
        assert page.evaluate(CARDS_UNDER_THE_STAR, place) == [place]


def test_the_cards_grow_with_the_screen(page, live_server, guest):
    sit_down(page, live_server, *two_handed(guest))
    widths = []
    for width, height in [(360, 640), (1366, 768), (2560, 1440)]:
        page.set_viewport_size({"width": width, "height": height})
        widths.append(page.locator(".slot").first.bounding_box()["width"])
    assert 90 < widths[0] < widths[1] < widths[2] / 1.5


@pytest.mark.parametrize("signs", [False, True])
def test_a_move_is_answered_in_at_most_15_kb(guest, signs):
    match, client = start(guest, players=4, length=1, signs=signs), client_of(guest)
    while not (state := current_state(match.pk)).match.is_over:
        move = "next" if state.hand.public.is_over else "auto"
        assert len(post_move(client, match, move, headers=HTMX).content) <= 15_000
