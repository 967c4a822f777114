import pytest
from bs4 import BeautifulSoup
from django.template.loader import render_to_string

from games.bots import Level, choose
from games.looks import Look
from games.reader import Reader, read_by
from games.rules import Game, Variant
from matches.cards_gone import cards_gone

TABLES = [*(Variant(Game.BRISCA, players) for players in (2, 3, 4, 6)), Variant.chiamata()]


def publics_of(variant):
    hand = variant.deal(variant.pack)
    while not hand.public.is_over:
        yield hand.public
        hand = hand.play(choose(hand.view(hand.public.turn), Level.MEDIUM))
    yield hand.public


def shown(public):
    context = {"gone": cards_gone(public), "look": Look.of(public.variant.game)}
    return BeautifulSoup(render_to_string("matches/cards_gone.html", context), "html.parser")


@pytest.mark.parametrize("variant", TABLES, ids=lambda variant: str(variant.players))
def test_the_gaps_are_the_cards_still_in_play(variant):
    for public in publics_of(variant):
        rows = cards_gone(public)
        gaps = [place for row in rows for place in row.places if not place.initial]
        assert sum(place.is_in_pack for place in gaps) == public.tricks_left * variant.players
        assert [row.suit for row in rows if row.is_trump] == [rows[0].suit] * bool(public.trump)
    page = shown(public)
    assert len(page.select("b:not(:empty)")) == len(variant.pack)
    assert len(page.select(".is-left-out")) == 40 - len(variant.pack)
    assert [each.text for each in page.select(".has-points")] == list("A3KNJ") * 4


def test_a_screen_reader_is_told_each_suit_in_the_words_of_the_readers_pack():
    first, *_, last = publics_of(TABLES[0])
    assert " ".join(shown(first).li.span.text.split()) == "Coins (Trump): none."
    with read_by(lambda: Reader(pack="french")):
        row = shown(last).li
    assert " ".join(row.span.text.split()).startswith("Diamonds (Trump): ace, three, king, queen,")
    assert "".join(each.text for each in row.select("b")) == "A3KQJ76542"
