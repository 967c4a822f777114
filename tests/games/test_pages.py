import pytest
from bs4 import BeautifulSoup

from games.names import CALL_WORDS
from games.rules import Ask, Card, Sign, Suit, beats
from games.rules.swap import card_to_give

pytestmark = pytest.mark.django_db


def read(client, path):
    return BeautifulSoup(client.get(path).text, "html.parser")


def cards_in(element):
    return [Card(card["data-card"]) for card in element.select("[data-card]")]


@pytest.mark.parametrize(
    ("game", "pack", "own"), [("brisca", "spanish", "swap"), ("briscola", "italian", "score")]
)
def test_each_games_rules_use_its_pack_and_have_every_section(client, game, pack, own):
    page = read(client, f"/{game}/rules/")
    sections = [heading["id"] for heading in page.select("h2")]
    assert " ".join(sections) == f"quick-start cards play signs {own} house-rules controls tips"
    drawn = page.select("main svg:not(.portrait) use")
    assert all(f"/{pack}.svg#" in use["href"] for use in drawn)
    assert len({use["href"] for use in page.select(".signs use")}) == len(Sign)
    assert {link["href"][1:] for link in page.select(".contents a")} <= set(sections)


def test_the_cards_are_shown_strongest_first_with_their_points(client):
    ranking = read(client, "/brisca/rules/").select_one(".ranking")
    assert "".join(card.rank for card in cards_in(ranking)) == "A3KCJ76542"
    assert [int(points.text) for points in ranking.select("b")] == [11, 10, 4, 3, 2, 0, 0, 0, 0, 0]


def test_the_pictured_tricks_and_swaps_agree_with_the_rule_book(client):
    tricks, calls, swaps = read(client, "/brisca/rules/").select(".examples")
    for figure in tricks.select("figure"):
        led, reply = cards_in(figure)
        winner = reply if beats(reply, led, Suit.CUPS) else led
        assert cards_in(figure.select_one(".laid__winner")) == [winner]
    for given, taken in map(cards_in, swaps.select("figure")):
        assert card_to_give(taken) == given
    for ask, figure in zip(Ask, calls.select("figure"), strict=True):
        led, answer = cards_in(figure)
        assert figure.select_one(".spoken").text == CALL_WORDS[ask]
        assert ask.is_met_by(answer, [led], Suit.CUPS)


def test_the_score_is_worked_out_for_example_matches(client):
    totals = read(client, "/briscola/rules/").select("td b")
    assert [total.text for total in totals] == ["315", "252", "80", "420"]


def test_the_faq_names_the_zone_of_the_day_and_owns_up_to_previews(client, settings):
    settings.TIME_ZONE = "Europe/Rome"
    page = read(client, "/faq/")
    assert "Europe/Rome" in page.select_one("#midnight + p").text
    assert "signed out or under a second account" in page.select_one("#preview + p").text
