"""A browser's translator would turn Rosa into Pink."""

import re

import pytest
from bs4 import BeautifulSoup
from django.utils.safestring import SafeString
from playwright.sync_api import expect

from accounts.templatetags.untranslated import mark_names
from matches.models import Seat
from tests.brisca_site.sweep.crowded import crowded_pages
from tests.matches.table.test_fit_and_access import LIVE_STATES
from tests.support.at_table import sit_down, wait_until_seen, watch_for
from tests.support.fit import WIDE_NAME
from tests.support.people import client_of, sign_in
from tests.support.tables import soup_of, start_stacked


def unmarked(html, name=WIDE_NAME[:-1]):
    texts = BeautifulSoup(html, "html.parser").find_all(string=re.compile(name))
    return [str(text.parent) for text in texts if not text.find_parent(translate="no")]


@pytest.mark.proof
def test_every_page_marks_its_names(world):
    assert [(path, tag) for _, path, html in crowded_pages(world) for tag in unmarked(html)] == []


@pytest.mark.parametrize("state", LIVE_STATES)
def test_the_table_marks_its_names(guest, state):
    player, match = state(guest)
    Seat.objects.update(nickname=WIDE_NAME)
    html = client_of(player).get(match.get_absolute_url()).text
    assert WIDE_NAME in html
    assert unmarked(html) == []


def test_what_is_acted_out_and_read_aloud_marks_its_names(page, live_server, guest):
    sit_down(page, live_server, guest, start_stacked(guest, "2c 5o 6o 7c 7o Jo Ac"))
    watch_for(page, ".is-busy .note [translate=no]")
    page.click("[value='5o']")  # The computer swaps.
    wait_until_seen(page)
    name = page.locator(".seat--north .seat__name").text_content()
    expect(page.locator("#announcer [translate=no]").first).to_have_text(name)


def test_messages_mark_their_names(world, client):
    pages = {"Ciro": client.get(sign_in(client, world.friend).url)}
    pages["La familia"] = client.post(f"/leagues/{world.league.pk}/leave/", follow=True)
    for name, page in pages.items():
        assert soup_of(page).select_one(".message [translate=no]").text == name


@pytest.mark.parametrize(
    ("sentence", "names", "marked"),
    [
        ("Ana, Ana 2, Banana", ["Ana", "Ana 2"], "[Ana], [Ana 2], Banana"),
        ("<i> waits for <b>{0}(.", ["<b>{0}("], "&lt;i&gt; waits for [&lt;b&gt;{0}(]."),
        ("Nobody", "", "Nobody"),
        (SafeString("<b>b</b>"), "b", "<b>b</b>"),
    ],
)
def test_only_whole_names_are_marked_and_all_is_escaped(sentence, names, marked):
    html = marked.replace("[", '<bdi translate="no">').replace("]", "</bdi>")
    assert mark_names(sentence, names) == html
