"""Playing at the table in a browser, as a person does."""

from playwright.sync_api import expect

from tests.support.people import sign_in_page

CARDS_ON_OFFER = ".slot button"
SETTLED = "#table:not(.is-busy)"


def sit_down(page, live_server, player, match):
    sign_in_page(page, live_server, player)
    page.goto(live_server.url + match.get_absolute_url())
    expect(page.locator(SETTLED)).to_be_visible()


def ply_of(page):
    return int(page.locator("input[name=ply]").input_value())


def wait_past(page, ply):
    page.locator(f'{SETTLED} input[name=ply]:not([value="{ply}"])').wait_for(state="attached")


def skip_waits(page):
    """Tap the felt all the time, as an impatient player would, from the next page load on."""
    page.add_init_script("setInterval(() => document.querySelector('.is-busy .felt')?.click(), 5)")


def take_turn(page):
    """Swap, play a card or deal, if any is on offer; whether one was."""
    return page.evaluate(
        """() => {
          const table = document.querySelector("#table:not(.is-busy)");
          const button = table?.querySelector("[value=swap]")
            ?? table?.querySelector(".slot button, [value=next]");
          button?.click();
          return Boolean(button);
        }"""
    )


def is_over(page):
    return page.locator(".result--match").count() > 0


def play_to_the_end(page):
    while not is_over(page):
        page.locator(SETTLED).wait_for()
        ply = ply_of(page)
        if take_turn(page):
            wait_past(page, ply)
