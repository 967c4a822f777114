"""The menu, the rankings' tabs, Learn, and how much the home page holds."""

import re

import pytest

from games.rules import STOCK_GAMES, Game, Variant
from matches.invitations import lobby
from tests.brisca_site.sweep.crowded import LONGEST_CHOICES
from tests.leaderboard.support import scored
from tests.support.browser import PHONE
from tests.support.fit import WIDE_NAME
from tests.support.people import client_of, new_guest, new_member, sign_in_page
from tests.support.play import start
from tests.support.strangers import seek
from tests.support.tables import soup_of

pytestmark = pytest.mark.django_db
RANKINGS = ["/daily/", "/leaderboard/", "/ladder/", "/leagues/"]


def paths(links):
    return [link["href"].partition("?")[0] for link in links]


def test_the_menu_has_five_entries_for_everybody(client, guest, member):
    for visitor in (client, client_of(guest), client_of(member)):
        menu = soup_of(visitor.get("/")).select(".site-menu a")
        assert [entry.text for entry in menu] == [
            "Play",
            "With friends",
            "Learn",
            "Compete",
            "Tournaments",
        ]
        assert paths(menu) == ["/briscola/", "/tables/new/", "/learn/", "/daily/", "/tournaments/"]
        assert menu[1]["href"].endswith("?game=briscola")


@pytest.mark.parametrize(
    ("path", "marked"),
    [
        ("/chiamata/", ["Play"]),
        ("/challenges/new/", ["With friends"]),
        ("/brisca/rules/", ["Learn"]),
        ("/ladder/", ["Compete"]),
        ("/tournaments/", ["Tournaments"]),
        ("/faq/", []),
    ],
)
def test_the_menu_marks_where_a_page_belongs(client, path, marked):
    assert [a.text for a in soup_of(client.get(path)).select(".site-menu [aria-current]")] == marked


@pytest.mark.parametrize("path", RANKINGS)
def test_each_ranking_leads_to_the_others(client, path):
    tabs = soup_of(client.get(path)).select_one(".tabs")
    assert (paths(tabs.select("a")), paths(tabs.select("[aria-current]"))) == (RANKINGS, [path])


def test_learn_gathers_the_lessons_the_puzzles_and_the_rules(client):
    assert set(paths(soup_of(client.get("/learn/")).select("main a"))) == {
        *(f"/learn/{game}/1/" for game in Game),
        *(f"/{game}/rules/" for game in Game),
        "/puzzles/",
        "/puzzles/today/",
    }


@pytest.mark.parametrize("path", ["/", "/play/", "/daily/"])
def test_a_lone_player_is_shown_no_empty_board_or_hall(guest, path):
    start(guest)
    main = soup_of(client_of(guest).get(path)).main
    assert not main.select(".daily-leaders, .hall, .hall__counts")
    assert not re.search(r"Nobody (else|is)|No scores|\b0 players", main.text)


def test_the_home_page_is_at_most_two_and_a_half_screens(page, live_server, member):
    def tallest():
        heights = []
        for path in ("/", "/es/", "/it/"):
            page.goto(path)
            heights.append(page.evaluate("document.documentElement.scrollHeight"))
            page.context.clear_cookies(name="django_language")
        return max(heights) / PHONE["height"]

    assert tallest() <= 2.5
    for letter in "MOQW":
        host = new_member(WIDE_NAME[:-1] + letter)
        for game in STOCK_GAMES:
            scored(host, 70, 65, level="medium", game=game)
        lobby.invite(host, "", Variant(Game.BRISCOLA, 4), public=True)
        lobby.invite(host, "", Variant(Game.BRISCOLA, 4), invitee=member)
        start(member, players=4, level="medium")
    seek(new_guest(), players=4)
    assert tallest() <= 2.5
    member.last_choices = dict.fromkeys(STOCK_GAMES, LONGEST_CHOICES)
    member.save()
    sign_in_page(page, live_server, member)
    assert tallest() <= 2.5
