"""With French suits no page names a Latin suit or the knight, in any language."""

import re

import pytest
from babel.messages.pofile import read_po
from bs4 import BeautifulSoup
from django.conf import settings
from django.test import Client

from accounts.models import Player
from games.rules import Game
from learning.lesson.staging import steps_of
from matches.fair_deal import EXAMPLE
from matches.moves import current_state
from tests.brisca_site.sweep.routes import all_routes, paths_of, undone
from tests.support.chiamata import seated
from tests.support.people import client_of
from tests.support.play import start, step
from tests.support.puzzles import answer, puzzle_after_a_swap
from tests.support.review import give_analysis, position_url
from tests.support.tables import HTMX, start_talking, start_with_friends

# In English both kinds of pack have clubs.
LATIN = {
    "en": re.compile(r"\b(coins?|cups?|swords?|knights?|horse)\b", re.IGNORECASE),
    "es": re.compile(r"\b(oros?|copas?|espadas?|bastos?|caballos?)\b", re.IGNORECASE),
    "it": re.compile(r"\b(denar[io]|copp[ae]|spad[ae]|baston[ei]|cavall[oi])\b", re.IGNORECASE),
}
GAP = re.compile(r"%\(\w+\)s")
OTHER_PACK = re.compile(r"cards/(?:fan-)?(?:spanish|italian)")
in_each_language = pytest.mark.parametrize("language", LATIN)


def french(player):
    Player.objects.filter(pk=player.pk).update(pack="french", coach=True)
    return client_of(player)


def in_language(language, path):
    path = path.removeprefix(f"/{language}")  # The last request's language is still active.
    return path if language == "en" else f"/{language}{path}"


def latin_in(page, language):
    """In its text or in any attribute, as a spoken label and a script's words are."""
    return {*LATIN[language].findall(page.text), *OTHER_PACK.findall(page.text)}


def latin_at(client, language, paths, may_refuse=False):
    found = {}
    for path in paths:
        with undone(client):
            page = client.get(in_language(language, path), follow=True)
        assert may_refuse or page.status_code == 200, path
        if not page.streaming and (words := latin_in(page, language)):
            found[path] = words
    return found


@in_each_language
def test_no_message_names_a_suit_or_the_knight_itself(language):
    """This holds sentences that no test brings about. Only those about one pack's corners may."""
    catalogue = settings.BASE_DIR / f"locale/{language.replace('en', 'it')}/LC_MESSAGES/django.po"
    with catalogue.open("rb") as file:
        naming = [
            each
            for each in read_po(file)
            if LATIN[language].search(
                GAP.sub("", str(each.id if language == "en" else each.string))
            )
            and each.locations != [("games/suit_words.py", None)]
        ]
    assert [each.id[:19] for each in naming] == ["In an Italian pack ", "In the Spanish pack"]


@pytest.mark.proof
@in_each_language
def test_no_route_shows_a_latin_suit(world, language):
    give_analysis(world.finished, losses=[(30, 1), (2, 2)])
    routes = [route for route in all_routes() if not route.is_admin]
    paths = {path for route in routes for path in paths_of(route, world)} - {"/preferences/"}
    paths |= {position_url(world.finished, step) for step in range(0, 40, 5)}
    assert latin_at(french(world.owner), language, sorted(paths), may_refuse=True) == {}


@in_each_language
def test_the_rules_the_lesson_a_puzzle_and_a_deck_show_none(guest, language):
    puzzle = puzzle_after_a_swap()
    answer(guest, puzzle, right=False)
    paths = ["/", "/faq/", puzzle.get_absolute_url(), *(f"/{game}/rules/" for game in Game)]
    paths += [EXAMPLE.check_url, EXAMPLE.check_url.replace("deck=", "deck=Ao+")]
    for game in (Game.BRISCA, Game.CHIAMATA):
        for number, each in enumerate(steps_of(game), 1):
            address = f"/learn/{game}/{number}/"
            paths += [address, *(f"{address}?played={move}" for move in each.wrong)]
    assert latin_at(french(guest), language, paths) == {}


@in_each_language
def test_a_hand_with_its_hints_and_its_coach_shows_none(guest, language):
    client, state = french(guest), current_state(start(guest, Game.BRISCA, players=4).pk)
    hint = in_language(language, f"{state.match.get_absolute_url()}hint/")
    while not state.hand.public.is_over:
        page = client.post(hint, {"ply": state.match.ply}, headers=HTMX)
        assert (page.status_code, latin_in(page, language)) == (200, set())
        state = step(current_state(state.match.pk))


@pytest.mark.parametrize(
    ("language", "sign", "label", "bids"),
    [
        ("en", "queen of trumps", "queen of hearts", "Diamonds Hearts Spades Clubs"),
        ("es", "reina de triunfo", "reina de corazones", "Diamantes Corazones Picas Tréboles"),
        ("it", "donna di briscola", "donna di cuori", "Quadri Cuori Picche Fiori"),
    ],
)
def test_signs_labels_and_bids_name_the_french_suits(guest, language, sign, label, bids):
    def page_of(client, match):
        return client.get(in_language(language, match.get_absolute_url())).text

    client = french(guest)
    assert sign in page_of(client, start_talking(guest, "4o 5o 6o", "Cc 4b 5b")).lower()
    assert f'aria-label="{label}"' in page_of(client, start_talking(guest, "Cc 5o 6o", "4o 4b 5b"))
    match, (caller, *_) = seated(codes="bid:C pass pass pass pass")
    offered = BeautifulSoup(page_of(french(caller), match), "html.parser").select(".bid--suit")
    assert " ".join(bid.text.strip() for bid in offered) == bids


def test_people_at_one_table_each_read_their_own_words(db):
    match, (one, other) = start_with_friends()
    readers = [(french(one), True), (client_of(other), False), (Client(), False)]
    for client, is_french in readers * 2:  # The second time, from whatever has been kept.
        page = client.get(in_language("it", match.get_absolute_url()))
        assert bool(re.search("quadri|cuori|picche|fiori", page.text, re.IGNORECASE)) == is_french
        assert bool(latin_in(page, "it")) != is_french
