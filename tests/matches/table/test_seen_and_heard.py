"""What only a browser can tell of a win, of the sounds, and of a hidden tab."""

from playwright.sync_api import expect

from games.bots import Level
from games.rules import Game, Variant
from matches.invitations import lobby
from matches.starting import Opening, start_against_computer
from tests.support.at_table import CARDS_ON_OFFER, HIDE_AND_LISTEN, SETTLED, sit_down
from tests.support.people import new_guest, sign_in_page
from tests.support.play import finish_hand, start

PEAKS = """async (address) => {
  const peaks = {};
  for (const [name, play] of Object.entries((await import(address)).SOUNDS)) {
    const audio = new OfflineAudioContext(1, 3 * 44100, 44100);
    play(audio, 0);
    const samples = (await audio.startRendering()).getChannelData(0);
    peaks[name] = samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  }
  return peaks;
}"""


def a_card_from_a_close_win(player):
    hands = (finish_hand(start(player, seed=f"seed {n}")) for n in range(100))
    end = next(state for state in hands if 60 < state.hand.public.points[0] < 65)
    public = end.hand.public
    opening = Opening(end.stored.cards, public.leader, public.moves[:-2])
    variant = Variant(Game.BRISCOLA, length=1)
    return start_against_computer(player, variant, Level.EASY, opening=opening), public.points


def test_a_close_win_is_a_moment_before_it_is_a_sum(page, live_server, guest):
    guest.speed, guest.sounds = "slow", True
    guest.save()
    match, (ours, theirs) = a_card_from_a_close_win(guest)
    sit_down(page, live_server, guest, match)
    page.locator(CARDS_ON_OFFER).click()
    page.locator(f".is-busy .moment:has-text('By just'):has-text('{ours}–{theirs}')").wait_for()
    expect(page.locator(f"{SETTLED} .result--won")).to_be_visible()
    expect(page.locator(".moment")).to_have_count(0)


def test_every_sound_is_audible_and_two_together_do_not_clip(page):
    page.goto("/faq/")
    peaks = page.evaluate(PEAKS, "/static/js/synth.js")
    assert all(0.03 < peak < 0.5 for peak in peaks.values()), peaks


def test_a_match_that_begins_in_a_hidden_tab_rings_and_says_so(page, live_server, guest):
    invitation = lobby.invite(guest, "Nonna", Variant(Game.BRISCOLA))
    page.add_init_script(HIDE_AND_LISTEN)
    sign_in_page(page, live_server, guest)
    page.goto(invitation.get_absolute_url())
    lobby.join(invitation.pk, new_guest(), "Ciro")
    page.wait_for_function("() => document.title.startsWith('The match has begun')")
    assert page.evaluate("sessionStorage.rang")
    page.evaluate("window.isShown = true; document.dispatchEvent(new Event('visibilitychange'))")
    assert "begun" not in page.title()
