import pytest
from bs4 import BeautifulSoup

from games.bots import Level
from games.rules import STOCK_GAMES, Game, Variant
from matches.models import Match
from tests.support.people import client_of, new_guest
from tests.support.play import resign, start

pytestmark = pytest.mark.django_db


def press_start(client, path, game):
    """Send the game's form as it stands, and return the match that was dealt."""
    page = BeautifulSoup(client.get(path).text, "html.parser")
    form = page.select_one(f"[action$='/matches/new/']:has([name=game][value={game}])")
    fields = form.select("[type=hidden], [checked]")
    table = client.post(form["action"], {i["name"]: i.get("value", "on") for i in fields}).url
    return Match.objects.get(pk=table.split("/")[-2])


def offered(client, path):
    page = BeautifulSoup(client.get(path).text, "html.parser")
    return [link["href"] for link in page.select("#waiting a")]


@pytest.mark.parametrize("game", STOCK_GAMES)
@pytest.mark.parametrize("path", ["/", "/{}/"])
def test_one_click_deals_a_newcomer_one_against_one_at_medium(client, path, game):
    match = press_start(client, path.format(game), game)
    assert (match.variant, match.level) == (Variant(game), Level.MEDIUM)


@pytest.mark.parametrize("path", ["/", "/brisca/"])
def test_start_repeats_the_last_choices(client, path):
    choices = {"players": 4, "level": "hard", "hands_to_win": 3, "trick_before_swap": "on"}
    client.post("/matches/new/", {"game": "brisca", **choices})
    press_start(client, "/", "briscola")
    match = press_start(client, path, "brisca")
    assert (match.variant, match.level) == (Variant(Game.BRISCA, 4, 3, True), Level.HARD)


def test_only_your_own_unfinished_matches_are_offered(guest):
    briscola, brisca = start(guest).get_absolute_url(), start(guest, Game.BRISCA).get_absolute_url()
    resign(start(guest))
    start(new_guest())
    assert offered(client_of(guest), "/") == [brisca, briscola]


def test_briscolas_page_offers_the_daily_first_and_has_no_house_rule(client):
    main = client.get("/briscola/").text.partition("<main")[2]
    assert main.index("/daily/") < main.index("/matches/new/")
    assert "trick_before_swap" not in main
