import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from leaderboard import closing, days
from leaderboard.boards import chart, paging, ranking
from tests.leaderboard.support import TODAY, at, begin, give_par, played, scored, text_of
from tests.support.people import client_of, new_member

URL = "/leaderboard/"


def names(response):
    return re.findall(r"<bdi[^>]*>(.*?)</bdi>", response.text)


@pytest.fixture
def short_pages(monkeypatch):
    monkeypatch.setattr(paging, "PAGE_SIZE", 2)
    monkeypatch.setattr(ranking, "BLOCK_SIZE", 3)


def test_your_own_row_is_on_every_page_once(clock, short_pages, ana):
    for points in (110, 100, 90, 70, 65):
        scored(new_member(f"Got{points}"), points, points)
    scored(ana, 80, 80)
    pages = [client_of(ana).get(URL, {"page": number}) for number in (1, 2, 3)]
    assert [names(page) for page in pages] == [
        ["Got110", "Got100", "Ana"],
        ["Got90", "Ana"],
        ["Ana", "Got70", "Got65"],
    ]
    assert "Rank 4 of 6." in text_of(pages[0])
    assert "Better than 40% of the others." in text_of(pages[0])
    assert 'page=2&amp;level=easy">Go to your page' in text_of(pages[2])


HEADER_QUERIES = 4  # For the count of what waits.


@pytest.mark.parametrize("period", ["day", "week", "month", "all"])
def test_any_page_of_any_size_of_board_takes_the_same_queries(clock, short_pages, ana, period):
    def queries(level, page):
        client = client_of(ana)
        asked = {"level": level, "date": TODAY, "period": period, "page": page}
        with CaptureQueriesContext(connection) as captured:
            assert "Ana" in names(client.get(URL, asked))
        return len(captured)

    give_par(played(ana, level="medium").challenge), give_par(played(ana).challenge)
    for n in range(9):
        played(new_member(f"Player{n}"), skill=n % 2)
    clock.move_to(at(12, 2))
    closing.close_due_days()
    assert queries("medium", 1) == queries("easy", 1) == queries("easy", 5) <= 14 + HEADER_QUERIES


@pytest.mark.parametrize(
    ("query", "status", "reason"),
    [
        *[(f"level={bad}", 400, "Choose a level") for bad in ("expert", "%00", "EASY")],
        *[
            (f"date={bad}", 400, "not a date")
            for bad in ("2026-02-30", "20260311", "0000-01-01", "%00", "2026-03-11%0A", "%FF")
        ],
        *[(f"page={bad}", 400, "whole number") for bad in ("0", "-1", "1.5", "²", "9" * 30)],
        *[(f"game={bad}", 400, "Choose a game") for bad in ("tute", "%00", "BRISCA")],
        ("period=year", 400, "Choose a period"),
        ("page=2", 404, "that many pages"),
        ("date=2026-03-12", 404, "not come yet"),
        ("date=9999-12-31&period=month", 404, "not come yet"),
        ("date=0001-01-01&period=week", 404, "no challenge on that day"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_parameter_is_explained(clock, client, query, status, reason):
    response = client.get(f"{URL}?{query}")
    assert response.status_code == status
    assert reason in response.text


@pytest.mark.parametrize("period", ["day", "week", "month", "all"])
def test_an_empty_board_opens(clock, client, period):
    assert "0 players" in text_of(client.get(URL, {"period": period}))


def test_past_days_are_linked_back_to_the_first(clock, client):
    days.begin_today()
    clock.move_to(at(13))
    linked = [
        re.findall(
            r"board-step[^>]*date=([\d-]+)", text_of(client.get(URL, {"date": f"2026-03-{day}"}))
        )
        for day in (11, 12, 13)
    ]
    assert linked == [["2026-03-12"], ["2026-03-11", "2026-03-13"], ["2026-03-12"]]


def test_a_board_opens_at_the_level_you_played_that_day(clock, ana):
    scored(ana, level="hard")
    clock.move_to(at(12))
    scored(ana, level="easy")
    assert client_of(ana).get(URL).context["contest"].level == "easy"
    assert client_of(ana).get(URL, {"date": TODAY}).context["contest"].level == "hard"


def test_other_peoples_card_points_wait_until_you_have_finished(clock, client, ana, beppe):
    theirs = scored(beppe, 77, 43, 89)
    compare = f"/leaderboard/compare/{theirs.pk}/"
    begin(ana)
    for visitor in (client, client_of(ana)):
        page = visitor.get(URL, {"level": "easy"})
        assert names(page) == ["Beppe"]
        assert "69.7" not in page.text
        assert visitor.get(compare).status_code == 403
    scored(ana, 70, 65)
    assert "69.7" in client_of(ana).get(URL).text
    assert compare in client_of(ana).get(URL).text
    response = client_of(ana).get(compare)
    hands = [(hand.theirs, hand.mine, hand.lead) for hand in response.context["hands"]]
    assert hands == [(77, 70, -7), (43, 65, 22), (89, None, None)]
    assert "+22" in response.text
    assert str(theirs.match_id) not in response.text


def test_finishing_one_level_does_not_open_anothers_points(clock, ana, beppe):
    theirs = scored(beppe, 70, 65, level="hard")
    scored(ana, 70, 65)
    assert client_of(ana).get(f"/leaderboard/compare/{theirs.pk}/").status_code == 403


def test_once_the_day_closes_anyone_can_open_an_attempt_from_the_board(clock, client, ana):
    attempt = played(ana)
    clock.move_to(at(12, 2))
    link = re.search(
        r'href="(/leaderboard/compare/\d+/)"',
        client.get(URL, {"date": TODAY, "level": "easy"}).text,
    )
    assert attempt.match.get_absolute_url() in client.get(link[1]).text


def test_only_attempts_on_a_board_can_be_compared(clock, ana, beppe, guest):
    scored(ana, 70, 65)
    for number in (scored(guest, 70, 65).pk, begin(beppe).pk, 10**30):
        assert client_of(ana).get(f"/leaderboard/compare/{number}/").status_code == 404


def test_the_chart_puts_every_score_in_the_band_that_names_it():
    for score in [0, *range(51, 111), *range(252, 421)]:
        [bar] = [bar for bar in chart.bars({str(score): 3}, score, score) if bar.item.players]
        band = bar.item
        assert band.low <= score <= band.high
        assert (band.players, band.is_mine, band.is_par, bar.y) == (3, True, True, chart.UP.end)


def test_the_chart_has_its_figures_as_text(clock, client, ana, beppe):
    scored(ana, 70, 65), scored(beppe, 71, 65)
    text = text_of(client.get(URL, {"level": "easy"}))
    assert re.search(r'310–329 ?</th> ?<td class="number">2<', text)


def test_sharing_gives_the_day_the_result_par_and_the_streak_and_no_card_or_points(
    clock, ana, beppe
):
    scored(ana)
    clock.move_to(at(12))
    scored(beppe)
    give_par(scored(ana, 77, 60, 43, 89).challenge, 61, 40, 71)
    shared = re.search(r'data-share="(.*?)"', client_of(ana).get("/daily/").text, re.DOTALL)[1]
    assert shared.splitlines() == [
        "Daily Briscola no. 2, Easy",
        "🟩🟨🟥🟩 Score 296, rank 1 of 2",
        "34 above par",
        "🔥 Streak: 2 days",
        "http://testserver/daily/?game=briscola&amp;level=easy",
    ]


def test_the_page_shows_the_time_left(clock, client):
    clock.move_to(at(11, 21, 30))
    assert "2 h 30 min left" in text_of(client.get("/daily/"))


def test_home_shows_the_leaders_and_briscola_offers_the_challenge_first(clock, client, ana):
    scored(ana, 70, 65, level="medium")
    assert names(client.get("/")) == ["Ana"]
    page = client.get("/briscola/").text
    assert page.index("/daily/start/") < page.index("/matches/new/")


def test_a_name_is_text_wherever_it_appears(clock, ana, beppe):
    attempt = scored(ana, 70, 65)
    scored(beppe, 59, 59)
    User.objects.filter(player=ana).update(username="<i>x</i>")
    for url in ("/", "/daily/", URL, f"/leaderboard/compare/{attempt.pk}/"):
        assert "&lt;i&gt;x&lt;/i&gt;" in names(client_of(beppe).get(url))
