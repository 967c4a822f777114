"""Only a tap on a position that the player has seen is a move. The test runs the page's clock."""

import pytest
from playwright.sync_api import expect

from games.rules import Game
from matches.moves import current_state
from tests.support.at_table import SETTLED
from tests.support.browser import skip_painting, stop_the_clock
from tests.support.chiamata import CALLS_THE_KING, seated
from tests.support.people import new_guest, sign_in_page
from tests.support.play import finish_hand, start
from tests.support.puzzles import new_puzzle
from tests.support.review import finished, position_url
from tests.support.tables import start_stacked, start_with_friends

# Each request is counted, and held back for `window.latency` on the page's own clock.
SLOW_NETWORK = """
  Object.assign(window, { sent: 0, inFlight: 0, latency: 0 });
  const later = (send) => {
    sent++;
    setTimeout(() => (inFlight++, send(() => inFlight--)), latency);
  };
  const { open, send } = XMLHttpRequest.prototype;
  XMLHttpRequest.prototype.open = function (verb, ...rest) {
    this.verb = verb;
    open.call(this, verb, ...rest);
  };
  XMLHttpRequest.prototype.send = function (body) {
    if (this.verb !== "POST") return send.call(this, body);
    later((done) => (this.addEventListener("loadend", done), send.call(this, body)));
  };
  const { fetch } = window;
  window.fetch = (url) => new Promise((resolve) => later(async (done) => {
    const text = await (await fetch(url)).text();
    resolve({ ok: true, text: async () => text });
    done();
  }));
"""
FIRST, SECOND, THIRD = (f".slot:nth-child({number})" for number in (1, 2, 3))


class Phone:
    def __init__(self, page, live_server):
        self.page, self.live_server = page, live_server
        stop_the_clock(page), skip_painting(page)
        page.add_init_script(SLOW_NETWORK)

    def open(self, player, address, latency=0, looks_for=6000):
        player.speed = "fast"  # The next position comes soonest.
        player.save()
        sign_in_page(self.page, self.live_server, player)
        self.page.goto(address)
        self.page.evaluate(f"latency = {latency}")
        self.page.clock.run_for(looks_for)

    def spot_of(self, selector):
        """Near its left edge, which in chiamata lies over the card before it."""
        box = self.page.locator(selector).first.bounding_box()
        return box["x"] + 6, box["y"] + box["height"] / 2

    def press(self, spot):
        if isinstance(spot, str):
            self.page.keyboard.press(spot)
        else:
            self.page.touchscreen.tap(*spot)

    def wait(self, ms):
        """The server answers in no time, but for the latency."""
        latency = self.page.evaluate("latency")
        for part in (min(ms, latency), max(ms - latency, 0)):
            self.page.clock.run_for(part)
            while self.page.evaluate("inFlight"):
                pass

    @property
    def sent(self):
        return self.page.evaluate("sent")


@pytest.fixture
def phone(new_page, live_server):
    return Phone(new_page(base_url=live_server.url, has_touch=True), live_server)


def at_a_table(players):
    def place(guest):
        return guest, start(guest, players=players).get_absolute_url()

    return place


def in_chiamata(codes):
    def place(_guest):
        match, (guest,) = seated(1, codes)
        return guest, match.get_absolute_url()

    return place


def with_a_swap(guest):
    return guest, start_stacked(guest, "7c 5o 6o 2c 7o Jo Ac").get_absolute_url()


def leading(guest):
    return guest, start_stacked(guest, "2o 4o 5o", Game.BRISCOLA).get_absolute_url()


def between_hands(guest):
    return guest, finish_hand(start(guest)).match.get_absolute_url()


# Where, what is tapped, and what the taps after the first fall on. A key has no selector's dot.
SITUATIONS = {
    "a chiamata card": (in_chiamata(CALLS_THE_KING), THIRD, THIRD),
    "a slip to the next card": (at_a_table(2), FIRST, SECOND),
    "Play for me": (at_a_table(4), ".controls [value=auto]", ".controls [value=auto]"),
    "a replay": (lambda g: (g, position_url(finished(g), 0)), "a#next-trick", "a#next-trick"),
    "a card among three": (at_a_table(3), SECOND, SECOND),
    "a card among six": (at_a_table(6), FIRST, THIRD),
    "a bid": (in_chiamata(""), ".bid:nth-child(2)", ".bid:nth-child(2)"),
    "a swap": (with_a_swap, ".controls [value=swap]", ".controls [value=swap]"),
    "Hint": (at_a_table(2), ".controls [name=hint]", ".controls [name=hint]"),
    "Hint after a card": (at_a_table(2), FIRST, ".controls [name=hint]"),
    "Next hand": (between_hands, ".result [value=next]", ".result [value=next]"),
    "Enter": (at_a_table(2), "Enter", "Enter"),
    "a number key": (at_a_table(2), "1", "2"),
    "the lesson": (lambda g: (g, "/learn/brisca/2/"), FIRST, FIRST),
    "a puzzle": (lambda g: (g, new_puzzle().get_absolute_url()), FIRST, SECOND),
}
SAMPLES = [(name, 300, 400) for name in list(SITUATIONS)[:4]] + [("Enter", 0, 700)]
THE_REST = [
    (name, latency, gap)
    for name in SITUATIONS
    for latency, gap in [(300, 100), (300, 700), (0, 400)]
]


@pytest.mark.parametrize(("name", "latency", "gap"), SAMPLES + THE_REST)
def test_two_taps_make_one_move(phone, name, latency, gap):
    place, *targets = SITUATIONS[name]
    phone.open(*place(new_guest()), latency)
    for spot in [each if each.isalnum() else phone.spot_of(each) for each in targets]:
        phone.press(spot)
        phone.wait(gap)
    phone.wait(3000)
    assert phone.sent == 1


def test_a_finger_that_keeps_tapping_does_not_play_the_card_that_it_uncovers(phone, guest):
    phone.open(*in_chiamata(CALLS_THE_KING)(guest))
    spot = phone.spot_of(THIRD)
    for _ in range(4):
        phone.press(spot)
        phone.wait(400)
    assert phone.sent == 1


def test_the_second_half_of_the_tap_that_opened_the_table_is_no_move(phone, guest):
    phone.open(guest, "/learn/brisca/2/", looks_for=200)
    phone.press(phone.spot_of(FIRST))
    assert phone.sent == 0


@pytest.mark.parametrize("skips_on", [".trick", SECOND])
def test_a_quick_player_skips_the_wait_and_plays_on(phone, guest, skips_on):
    phone.open(*leading(guest))
    for target, pause in [(FIRST, 900), (skips_on, 350), (SECOND, 0)]:
        phone.press(phone.spot_of(target))
        phone.wait(pause)
    assert phone.sent == 2


def test_a_card_tapped_while_a_phrase_is_on_its_way_is_played(phone):
    match, guests = start_with_friends()
    turn = current_state(match.pk).hand.public.turn
    phone.open(guests[turn], match.get_absolute_url(), latency=300)
    phone.page.click("#phrases-opener")
    phone.page.locator("[name=phrase]").first.click()
    phone.press(phone.spot_of(FIRST))
    phone.page.clock.resume()
    expect(phone.page.locator(f"{SETTLED} .spot--south .card")).to_be_visible()
    assert current_state(match.pk).match.ply == 1
