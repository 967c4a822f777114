import pytest
from playwright.sync_api import expect

from games.rules import Game
from tests.support.browser import assert_accessible
from tests.support.people import PASSWORD, new_member, sign_in_page
from tests.support.play import resign, start

NARROWEST = {"width": 320, "height": 640}
COLOUR_VIOLATIONS = """
    axe.run({runOnly: ["color-contrast", "link-in-text-block"], resultTypes: ["violations"]})
       .then(results => results.violations.flatMap(rule => rule.nodes.map(node => node.html)))
"""
FOR_ANYONE = [
    "/",
    "/brisca/",
    "/chiamata/",
    "/brisca/rules/",
    "/briscola/rules/",
    "/faq/",
    "/privacy/",
    "/preferences/",
    "/profile/",
    "/accounts/login/",
    "/accounts/password/reset/",
    "/no-such-page/",
]
FOR_A_USER = [
    "/",
    "/profile/",
    "/profile/history/",
    "/profile/download/",
    "/profile/delete/",
    "/accounts/email/",
    "/accounts/password/change/",
    "/accounts/logout/",
]


def check(page):
    page.emulate_media(color_scheme="light")
    assert_accessible(page)
    page.emulate_media(color_scheme="dark")  # Only the colours change.
    assert page.evaluate(COLOUR_VIOLATIONS) == [], page.url
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url


@pytest.fixture
def phone(live_server, new_page):
    return new_page(base_url=live_server.url, viewport=NARROWEST)


def test_a_newcomers_pages_are_accessible_and_fit_a_small_phone(phone):
    for path in FOR_ANYONE:
        phone.goto(path)
        check(phone)


def test_a_users_pages_are_accessible_and_fit_a_small_phone(phone, live_server):
    player = new_member("W" * 20, email="a.rather.long.address@example.com")
    resign(start(player))
    start(player, Game.BRISCA, players=4)
    sign_in_page(phone, live_server, player)
    for path in FOR_A_USER:
        phone.goto(path)
        check(phone)


@pytest.mark.quick
def test_form_errors_are_accessible(phone):
    phone.goto("/accounts/signup/")
    phone.get_by_label("Name").fill("two words")
    phone.get_by_label("Password", exact=True).fill("short")
    phone.get_by_label("Password, again").fill("shorter")
    phone.get_by_role("button", name="Sign up").click()
    expect(phone.get_by_text("Use letters and digits")).to_be_visible()
    check(phone)


def test_without_javascript_a_guest_starts_signs_up_and_resumes(live_server, new_page):
    page = new_page(base_url=live_server.url, java_script_enabled=False)
    page.goto("/")
    expect(page.get_by_role("button", name="Start Briscola")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Start Briscola").click()
    page.wait_for_url("**/matches/*/")
    table = page.url

    page.go_back()
    expect(page.get_by_role("link", name="Resume")).to_be_visible()
    page.get_by_role("link", name="Profile").click()
    page.get_by_role("link", name="Create an account").click()
    page.get_by_label("Name").fill("Nicolò")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password, again").fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()

    expect(page.get_by_role("heading", level=1)).to_have_text("Nicolò")
    page.get_by_role("link", name="Resume").click()
    expect(page).to_have_url(table)


def test_a_download_takes_away_the_error_of_the_try_before(page, live_server, member):
    sign_in_page(page, live_server, member)
    page.goto("/profile/download/")
    page.locator("[type=password]").fill("not the password")
    page.get_by_role("button", name="Download my data").click()
    expect(page.locator(".errorlist")).to_be_visible()
    page.wait_for_load_state()
    page.locator("[type=password]").fill(PASSWORD)
    with page.expect_download():
        page.get_by_role("button", name="Download my data").click()
    expect(page.locator(".errorlist, [aria-invalid]")).to_have_count(0)
