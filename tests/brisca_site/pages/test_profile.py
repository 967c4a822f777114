import pytest
from bs4 import BeautifulSoup
from django.db import connection
from django.test.utils import CaptureQueriesContext

from brisca_site.pages import profile
from games.bots import Level
from games.rules import Game
from matches.models import Tally
from tests.support.people import client_of, new_guest
from tests.support.play import resign, start
from tests.support.tables import soup_of, start_with_friends

pytestmark = pytest.mark.django_db


def read(client, path):
    return BeautifulSoup(client.get(path).text, "html.parser")


def tables_in(page):
    return [row.select_one("a")["href"] for row in page.select(".match-list li")]


def words(element):
    return " ".join(element.text.split())


def test_a_newcomer_has_an_empty_profile_and_history(client):
    assert "Play your first match" in client.get("/profile/").text
    assert "No matches here yet" in client.get("/profile/history/").text


def test_a_section_appears_once_it_has_something_in_it(member):
    def sections():
        return [words(each) for each in read(client_of(member), "/profile/").select("main h2")]

    settings = ["Public profile", "Your account", "Your data"]
    assert sections() == settings
    resign(start(member))
    assert sections() == ["Your matches", "Results by level", *settings]


def test_results_are_totalled_and_listed_by_game_and_level(member):
    for game, level, played, won, best in [
        ("briscola", "", 1, 1, 0),
        ("briscola", "hard", 4, 1, 252),
        ("briscola", "medium", 2, 2, 315),
        ("brisca", "easy", 3, 0, 0),
    ]:
        kind = {"game": game, "level": level, "players": 2}
        Tally.objects.create(player=member, played=played, won=won, best_score=best, **kind)
    page = read(client_of(member), "/profile/")
    assert [total.text for total in page.select(".profile-totals dd")] == ["10", "4", "315"]
    assert [words(row) for row in page.select(".results tbody tr")] == [
        "Easy 1 v 1 3 0 (0%)",
        "Medium 1 v 1 2 2 (100%) 315",
        "Hard 1 v 1 4 1 (25%) 252",
        "People 1 v 1 1 1 (100%) –",
    ]


def test_a_guests_history_links_each_match_and_the_review_of_a_finished_one(guest):
    finished = start(guest)
    resign(finished)
    in_play = start(guest, Game.BRISCA, 4, Level.MEDIUM)
    start(new_guest())
    newer, older = read(client_of(guest), "/profile/").select(".match-list li")
    assert words(newer).startswith("0–0 Brisca · In play 2 v 2 · Medium")
    assert words(older).startswith("0–2 Briscola · Resigned 1 v 1 · Easy · Score 0")
    assert [link["href"] for link in newer.select("a")] == [in_play.get_absolute_url()]
    assert older.select("a")[1]["href"] == f"{finished.get_absolute_url()}review/"


def test_paging_shows_every_match_once_in_both_directions(guest, monkeypatch):
    monkeypatch.setattr(profile, "PAGE_SIZE", 2)
    tables = [start(guest).get_absolute_url() for _ in range(5)][::-1]
    client, path = client_of(guest), "/profile/history/"

    def walk(page, rel):
        yield page
        if link := page.select_one(f"a[rel={rel}]"):
            yield from walk(read(client, path + link["href"]), rel)

    pages = list(walk(read(client, path), "next"))
    expected = [tables[:2], tables[2:4], tables[4:]]
    assert [tables_in(page) for page in pages] == expected
    assert [tables_in(page) for page in walk(pages[-1], "prev")] == expected[::-1]


@pytest.mark.parametrize("path", ["/profile/", "/profile/history/"])
def test_more_matches_cost_no_more_queries(guest, path):
    client, counts = client_of(guest), []
    for more in (1, 12):
        for _ in range(more):
            resign(start(guest))
        with CaptureQueriesContext(connection) as queries:
            client.get(path)
        counts.append(len(queries))
    assert counts[0] == counts[1]


@pytest.mark.parametrize("junk", ["x", "-1", "9" * 30, "1%00", "%ff"])
def test_a_bad_place_in_the_history_is_a_400(guest, junk):
    assert client_of(guest).get(f"/profile/history/?before={junk}").status_code == 400


def test_history_names_the_other_people_and_says_what_the_results_leave_out(member):
    match, _ = start_with_friends(people=3, players=4)
    match.seats.filter(number=0).update(player=member)
    assert "Friend1 (guest)" in client_of(member).get("/").text
    for path in ("/profile/history/", "/profile/"):
        words = " ".join(soup_of(client_of(member).get(path)).text.split())
        assert "With Friend2 (guest) · Against Friend1 (guest)" in words
    resign(start(member))
    assert "left out of your results" in client_of(member).get("/profile/").text
