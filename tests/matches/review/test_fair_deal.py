import json
import shutil
import subprocess

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from matches.fair_deal import EXAMPLE
from tests.support.people import client_of
from tests.support.review import finished, review_url

pytestmark = pytest.mark.django_db
GOOD = {"fingerprint": EXAMPLE.fingerprint, "salt": EXAMPLE.salt, "deck": " ".join(EXAMPLE.deck)}


def soup(response):
    return BeautifulSoup(response.text, "html.parser")


def check(client, **changes):
    return soup(client.get(reverse("matches:fair_deal"), GOOD | changes))


def verdict(page):
    box = page.find(id="deal-verdict")
    return None if box.has_attr("hidden") else box["data-agrees"]


@pytest.mark.skipif(not shutil.which("sha256sum"), reason="needs sha256sum")
def test_a_hands_link_checks_out_on_the_page_and_in_a_shell(guest):
    match, client = finished(guest), client_of(guest)
    link = soup(client.get(review_url(match))).find("a", string="Check the deal")
    page = soup(client.get(link["href"]))
    assert verdict(page) == "yes"
    line = page.find(id="shell-line").text
    printed = subprocess.run(["sh", "-c", line], capture_output=True, text=True, check=True)
    assert printed.stdout.split()[0] == match.hands.get().fingerprint


def test_two_cards_exchanged_or_another_salt_do_not_check_out(client):
    first, second, *rest = EXAMPLE.deck
    assert verdict(check(client, deck=" ".join([second, first, *rest]))) == "no"
    assert verdict(check(client, salt="00" + EXAMPLE.salt)) == "no"


def test_a_deck_may_be_pasted_from_a_record_in_any_letter_case(client):
    deck = json.dumps(EXAMPLE.deck, indent=1).lower()
    assert (
        verdict(check(client, deck=deck, fingerprint=f" {EXAMPLE.fingerprint.upper()}\n")) == "yes"
    )


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"salt": "'; echo hello; '"}, "A salt is written with"),
        ({"fingerprint": "abc"}, "64 characters"),
        ({"deck": "<b>Ao</b>"}, "“<b>Ao</b>” is not a card"),
        ({"deck": "%(code)d"}, "“%(code)d” is not a card"),
        ({"deck": "Ao " * 40}, "each of the 40 cards once"),
        ({"deck": "Ao " * 400}, "at most 1000 characters"),
        ({"deck": "\0"}, "is not a card"),
        ({"salt": ""}, "required"),
    ],
)
def test_bad_input_is_explained_and_never_reaches_the_shell_line(client, changes, error):
    page = check(client, **changes)
    assert error in page.select_one(".errorlist").text
    assert verdict(page) is None
    assert page.find(id="shell-line").text == EXAMPLE.shell_line
