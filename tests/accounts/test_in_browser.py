"""The ways in, where a browser's policy, cookies and refreshing take part."""

from playwright.sync_api import expect

from accounts.models import User
from tests.accounts.test_second_factor import code_of
from tests.support.browser import assert_accessible
from tests.support.fit import misfits
from tests.support.people import PASSWORD, new_member, sign_in_page


def check(page, heading):
    expect(page.locator("h1")).to_have_text(heading)
    assert_accessible(page)
    assert misfits(page) == []


def tap(page, label):
    page.locator("main").locator("a, button").filter(has_text=label).first.click()


def test_from_a_refusal_to_an_account_and_its_deletion(page, provider):
    page.goto("/es/accounts/login/")
    check(page, "Entrar")
    tap(page, "Continuar con Nonna")
    page.get_by_text("Deny").click()
    check(page, "No se pudo")
    tap(page, "Entrar")
    tap(page, "Continuar con Nonna")
    page.get_by_text("Allow").click()
    check(page, "Elige tu nombre")
    page.get_by_label("Nombre").fill("Pepa")
    tap(page, "Crear una cuenta")
    page.wait_for_url("**/es/")

    page.goto("/profile/")
    check(page, "Pepa")
    page.get_by_text("Your account", exact=True).click()
    tap(page, "Change your name")
    check(page, "Change your name")
    page.get_by_label("New name").fill("Pepita")
    tap(page, "Save")
    page.get_by_text("Your account", exact=True).click()
    tap(page, "Signing in with Nonna")
    check(page, "Signing in with Nonna")

    page.goto("/profile/delete/")
    check(page, "Confirm that it is you")
    tap(page, "Continue with Nonna")
    page.get_by_text("Allow").click()
    tap(page, "Erase everything for good")
    expect(page.get_by_text("Everything has been erased")).to_be_visible()
    assert not User.objects.exists()


def test_staff_turn_on_a_second_factor_and_sign_in_with_it(page, live_server):
    sign_in_page(page, live_server, new_member("Ciro", is_staff=True))
    page.goto("/accounts/second-factor/")
    check(page, "Second factor")
    tap(page, "Turn on")
    page.get_by_label("Your password").fill(PASSWORD)
    tap(page, "Continue")
    check(page, "Turn on the second factor")
    key = page.locator("code").inner_text()
    page.get_by_role("textbox").fill(code_of(key))
    tap(page, "Continue")
    check(page, "Recovery codes")

    page.context.clear_cookies()
    page.goto("/admin/")
    page.get_by_label("Name or email").fill("Ciro")
    page.get_by_label("Password").fill(PASSWORD)
    tap(page, "Sign in")
    check(page, "Second factor")
    page.get_by_label("Code").fill(code_of(key))
    tap(page, "Sign in")
    page.wait_for_url("**/admin/")
