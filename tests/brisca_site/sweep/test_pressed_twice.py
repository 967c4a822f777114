"""Every button of every form on every page, pressed twice."""

import re

import pytest
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from django.apps import apps
from django.test import Client

from tests.brisca_site.sweep.routes import all_routes, paths_of, undone
from tests.support.forms import form_of, press, twin_of
from tests.support.markers import first_is_quick
from tests.support.people import PASSWORD, client_of, reset_link
from tests.support.tables import soup_of

NEW_PASSWORD = "as-de-oros-11"
TYPED = {
    "nickname": "Nonna",
    "name": "La peña",
    "username": "Nuria",
    "login": "Ciro",
    "email": "new@example.org",
    "password": PASSWORD,
    "oldpassword": PASSWORD,
    "password1": NEW_PASSWORD,
    "password2": NEW_PASSWORD,
}
AMONG_THEM = {
    "nobody": [
        "/challenges/new/",
        "/challenges/*/start/",
        "/matches/new/",
        "/play/find/",
        "/tables/*/join/",
        "/accounts/signup/",
        "/accounts/login/",
    ],
    "guest": ["/profile/delete/", "/accounts/password/reset/key/*/", "/accounts/confirm-email/*/"],
    "owner": [
        "/leagues/new/",
        "/challenges/new/",
        "/leagues/*/delete/",
        "/accounts/password/change/",
        "/matches/*/move/",
    ],
}


def everything():
    return [list(model.objects.order_by("pk").values()) for model in apps.get_models()]


def pages(world):
    yield from (path for r in all_routes() if not r.is_admin for path in paths_of(r, world))
    address = EmailAddress.objects.get(user=world.owner.user)
    yield f"/accounts/confirm-email/{EmailConfirmationHMAC(address).key}/"
    yield reset_link(world.friend.user)


def buttons_on(page):
    buttons = page.select("button:not([type=button])")
    return [button for button in buttons if form_of(button).get("method") == "post"]


@pytest.mark.parametrize("who", first_is_quick(AMONG_THEM))
def test_every_form_acts_once_and_ends_where_its_success_did(world, who):
    client = Client() if who == "nobody" else client_of(getattr(world, who))
    tried, succeeded = set(), set()
    for path in pages(world):
        with undone(client):
            response = client.get(path, follow=True)
            if "html" not in response.get("Content-Type", ""):
                continue
            here = response.request["PATH_INFO"]
            for button in buttons_on(soup_of(response)):
                form = form_of(button)
                action = button.get("formaction") or form.get("action") or here
                if (action, button.text.strip()) in tried:
                    continue
                tried.add((action, button.text.strip()))
                typed = {
                    name: text for name, text in TYPED.items() if form.find(attrs={"name": name})
                }
                with undone(client):
                    unanswered = twin_of(client)
                    first = press(client, button, here, **typed)
                    if first.status_code != 302:
                        continue
                    done = everything()
                    for browser in (twin_of(client), unanswered):
                        second = press(browser, button, here, **typed)
                        assert (second.status_code, second.get("Location")) == (302, first.url), (
                            action
                        )
                        assert second.cookies == first.cookies
                    assert everything() == done, action
                succeeded.add(re.sub(r"[^/]{13,}(?<!confirm-email)/", "*/", action))
    assert set(AMONG_THEM[who]) <= succeeded
