"""Playing at the table in a browser, as a person does."""

from playwright.sync_api import expect

from tests.support.people import sign_in_page

CARDS_ON_OFFER = ".slot button"
SETTLED = "#table:not(.is-busy)"
MATCH_MS = 120_000

WHENEVER_THE_TABLE_CHANGES = """
  new MutationObserver(() => setTimeout(() => { %s }))
    .observe(document, { subtree: true, childList: true, attributeFilter: ["class"] });
"""
# The table takes no tap until a position has been looked at, which it times by this clock.
SEE_AT_A_GLANCE = (
    "{ const now = performance.now.bind(performance); performance.now = () => 100 * now() }"
)
HIDE_AND_LISTEN = """
  Object.defineProperty(document, "hidden", { get: () => !window.isShown });
  OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (sessionStorage.rang = 1);
"""
TAP_THE_FELT = "document.querySelector('.is-busy .felt')?.click()"
TAKE_A_TURN = f"""
  const table = document.querySelector("{SETTLED}");
  (table?.querySelector("[value=swap]") ?? table?.querySelector(".slot button, .bid, [value=next]"))
    ?.click();
"""


def sit_down(page, live_server, player, match):
    sign_in_page(page, live_server, player)
    page.goto(live_server.url + match.get_absolute_url())
    if not hasattr(page, "has_stopped_clock"):  # A table settles only as time passes.
        expect(page.locator(SETTLED)).to_be_visible()


def ply_of(page):
    return int(page.locator("input[name=ply]").input_value())


def wait_past(page, ply):
    page.locator(f'{SETTLED} input[name=ply]:not([value="{ply}"])').wait_for(state="attached")


def watch_for(page, selector):
    """For what shows only briefly, which a test that looks now and then might miss."""
    page.evaluate(
        """(wanted) => new MutationObserver(() => window.seen ||= !!document.querySelector(wanted))
          .observe(document, { subtree: true, childList: true, attributes: true })""",
        selector,
    )


def wait_until_seen(page):
    page.wait_for_function("() => window.seen")


def skip_waits(page):
    """Tap the felt whenever cards move, as an impatient player would, from the next page on."""
    page.add_init_script(SEE_AT_A_GLANCE)
    page.add_init_script(WHENEVER_THE_TABLE_CHANGES % TAP_THE_FELT)


def keep_playing(page):
    """Swap, pass, play a card or deal whenever one is on offer, until the page is left."""
    page.evaluate(f"() => {SEE_AT_A_GLANCE}")
    page.evaluate(f"() => {{ {WHENEVER_THE_TABLE_CHANGES % TAKE_A_TURN} {TAKE_A_TURN} }}")


def is_over(page):
    return page.locator(".result--match").count() > 0


def wait_for_the_end(page):
    page.locator(".result--match").wait_for(timeout=MATCH_MS)


def play_to_the_end(page):
    keep_playing(page)
    wait_for_the_end(page)
