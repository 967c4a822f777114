"""Brisca's daily beside Briscola's, and which of them a page opens with."""

from datetime import date

import pytest

from games.bots import Level
from games.rules import STOCK_GAMES, SWAP, Game
from leaderboard import closing, days
from leaderboard.contests import Contest
from leaderboard.leagues import membership
from leaderboard.leagues.standings import HeadToHead, LeagueStandings
from leaderboard.models import Challenge, League, Span
from matches.models import Match
from matches.records import match_record
from tests.leaderboard.support import EASY, TODAY, at, begin, board, played, scored, text_of
from tests.support.people import client_of
from tests.support.play import finish_match, resign, start
from tests.support.tables import soup_of, start_with_friends

BRISCA = {"game": "brisca", "level": "easy"}


def test_it_is_played_with_the_swap_scored_by_the_formula_and_settled(clock, ana):
    days.begin_today().challenges.filter(**BRISCA).update(seed="a swap")
    client_of(ana).post("/daily/start/", BRISCA)
    match = finish_match(Match.objects.get(), lambda view: view.legal[-1]).match
    record = match_record(match)
    assert any(SWAP in hand["moves"] for hand in record["hands"])
    won = [points - 60 for points, _ in match.points if points > 60]
    lost = sum(points < 60 for points, _ in match.points)
    score = 50 * len(won) + 50 * (2 - lost) + 100 * (len(won) == 2) + sum(won)
    assert (record["game"], record["result"]["score"]) == ("brisca", score)
    clock.move_to(at(12, 2))
    closing.close_due_days()
    assert [board(span, game="brisca") for span in Span] == [[(1, "Ana", score)]] * 4
    assert [board(span) for span in Span] == [[]] * 4


def test_an_ordinary_match_of_brisca_has_no_score_even_after_a_practice(clock, ana):
    assert match_record(resign(start(ana, Game.BRISCA)).match)["result"]["score"] is None
    days.begin_today()
    clock.move_to(at(12, 2))
    client = client_of(ana)
    table = client.post("/daily/practice/", BRISCA | {"date": TODAY}).url
    for _ in range(2):
        client.post(f"{table}move/", {"ply": 0, "move": "resign"})
        assert client.get(f"{table}record.json").json()["result"]["score"] == 0
        table = client.post(f"{table}again/").url


def test_a_request_with_no_game_means_briscola_whatever_you_play(clock, ana):
    scored(ana, 70, 65, game="brisca")
    client = client_of(ana)
    assert client.get("/es/leaderboard/").context["contest"].game == "briscola"
    client.post("/es/daily/start/", {"level": "easy"})
    assert [each.match.game for each in ana.attempts.order_by("pk")] == ["brisca", "briscola"]
    assert "Ana" in client.get("/leaderboard/?game=brisca").text


@pytest.mark.parametrize("url", ["/daily/start/", "/daily/practice/"])
def test_a_game_that_there_is_not_is_refused(clock, client, url):
    response = client.post(url, {"level": "easy", "game": "tute"})
    assert (response.status_code, "Choose a game" in response.text) == (400, True)
    assert client.get("/daily/?game=tute").status_code == 400
    assert client.get("/daily/?level=expert").status_code == 400


def test_a_day_that_began_without_brisca_gets_its_deals_on_first_need(clock, ana):
    days.begin_today().challenges.filter(game="brisca").delete()
    assert client_of(ana).get("/leaderboard/", BRISCA).status_code == 200
    assert begin(ana, game="brisca").challenge == Challenge.objects.get(game="brisca")


def test_the_page_leads_with_your_game_at_your_level(clock, client, ana):
    def lead(visitor, url="/daily/"):
        page = soup_of(visitor.get(url))
        assert len(page.select("#others a")) == 6
        assert len(page.select("form[action$='/daily/start/']")) <= 1
        return " ".join(page.select_one("#lead").text.split())

    assert (lead(client), lead(client, "/es/daily/")) == ("Briscola Medium", "Brisca Medio")
    start(ana, Game.BRISCA, level=Level.HARD)
    assert lead(client_of(ana)) == "Brisca Hard"
    for day, level in ((8, "easy"), (9, "easy"), (10, "hard")):
        clock.move_to(at(day))
        scored(ana, level=level)
    clock.move_to(at(11))
    assert lead(client_of(ana)) == "Briscola Easy"
    assert lead(client_of(ana), "/daily/?game=brisca&level=medium") == "Brisca Medium"
    begin(ana, "hard", "brisca")
    assert lead(client_of(ana)) == "Brisca Hard"


@pytest.mark.parametrize(
    ("form", "games"),
    [({}, ["briscola"]), ({"game": "brisca"}, ["brisca"]), ({"game": "both"}, list(STOCK_GAMES))],
)
def test_a_league_plays_the_games_that_it_chose(clock, ana, form, games):
    clock.move_to(at(31))
    url = client_of(ana).post("/leagues/new/", {"name": "La Peña"} | form).url
    for game in STOCK_GAMES:
        played(ana, skill=3, game=game)
    clock.move_to(at(1, 2, month=4))
    closing.close_due_days()
    league = League.objects.get()
    assert sorted(league.final_scores.values_list("game", flat=True)) == games
    assert client_of(ana).get(url).context["contest"].game in games
    for game in STOCK_GAMES:
        page = client_of(ana).get(url, {"game": game, "date": date(2026, 3, 31)})
        assert page.status_code == (200 if game in games else 404)
        assert ("March 2026</a>" in page.text) == (game in games)


def test_only_the_owner_changes_the_game_and_only_to_a_real_one(clock, ana, beppe):
    league = membership.found(ana, "La Peña")
    membership.join(beppe, league.invitation)
    url = f"/leagues/{league.pk}/game/"
    assert client_of(beppe).post(url, {"game": "both"}).status_code == 403
    assert client_of(ana).post(url, {"game": "tute"}).status_code == 400
    assert client_of(ana).post("/leagues/new/", {"name": "X", "game": "tute"}).status_code == 400
    assert League.objects.get().game == "briscola"
    assert "Both games" in text_of(client_of(ana).post(url, {"game": "both"}, follow=True))


def test_a_league_breaks_ties_as_the_board_does(clock, ana, beppe):
    league = membership.found(ana, "La Peña")
    membership.join(beppe, league.invitation)
    scored(beppe, 50, 50), scored(ana, 50, 52), scored(beppe, 70, 70, game="brisca")
    standings = LeagueStandings(league, EASY)
    assert [(row.rank, row.entry.name) for row in standings.day(TODAY)] == [
        (1, "Ana"),
        (2, "Beppe"),
    ]
    assert standings.head_to_head(ana) == [HeadToHead("Beppe", 1, 0, 0)]
    assert standings.head_to_head(beppe) == [HeadToHead("Ana", 0, 0, 1)]
    assert LeagueStandings(league, Contest.of("brisca", "easy")).head_to_head(ana) == []


@pytest.mark.parametrize("with_friends", [False, True])
def test_the_rankings_leaderboard_opens_the_players_game(clock, guest, with_friends):
    if with_friends:
        _match, (guest, _friend) = start_with_friends(game=Game.BRISCA)
    else:
        start(guest, Game.BRISCA)
    client = client_of(guest)
    menu = soup_of(client.get("/daily/")).select_one(".tabs").find("a", string="Leaderboard")
    assert client.get(menu["href"]).context["contest"].game == Game.BRISCA
    assert client.get("/daily/").context["lead"].contest.game == Game.BRISCA
