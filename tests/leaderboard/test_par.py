import re
from datetime import date, timedelta
from itertools import pairwise

import pytest

from accounts.costly_work import claim
from games import bots
from games.bots import Level
from games.rules import STOCK_GAMES, SWAP, Standing
from games.rules.shuffle import bot_seed
from leaderboard import days, tasks
from leaderboard.attempts import start_practice
from leaderboard.export import export_data
from leaderboard.links import entering
from leaderboard.models import Attempt, Challenge, Par
from leaderboard.par import playing
from leaderboard.par.lines import Step, TwoLines
from leaderboard.par.playing import par_of
from leaderboard.par.verdicts import AgainstPar
from matches.models import Match
from matches.records import match_record
from tests.leaderboard.support import (
    EASY,
    TODAY,
    VARIANT,
    at,
    at_once,
    begin,
    board,
    give_par,
    scored,
    text_of,
)
from tests.support.people import client_of
from tests.support.play import finish_hand, finish_match, play_until, resign
from tests.support.tables import soup_of


def as_hard(attempt, but_for_trick=None):
    """Play it as Hard would, except in one trick of each hand."""

    def choose(view):
        number = attempt.match.hands.count()
        move = bots.choose(view, Level.HARD, bot_seed(attempt.challenge.seed, number))
        if len(view.public.tricks) + 1 == but_for_trick and move != SWAP:
            return next(card for card in view.hand if card != move)
        return move

    return finish_match(attempt.match, choose).match


def lines_on(response):
    return [" ".join(row.text.split()) for row in soup_of(response).select(".board tbody tr")]


@pytest.mark.parametrize("game", STOCK_GAMES)
def test_par_is_what_a_player_scores_who_plays_as_hard_from_their_own_view(clock, ana, game):
    attempt = begin(ana, Level.MEDIUM, game)
    par = par_of(attempt.challenge)
    match = as_hard(attempt)
    record = match_record(match)
    assert [" ".join(hand["moves"]) for hand in record["hands"]] == par.moves
    assert record["result"]["score"] == par.score
    page = client_of(ana).get(match.get_absolute_url())
    assert soup_of(page).select_one("[data-par]")["data-par"] == str(par.score)
    assert "You took as many points a hand." in page.text
    assert [line.parting for line in TwoLines.of(match, par)] == [None] * len(par.moves)
    assert Match.objects.count() == 1


def test_par_meets_the_replies_that_are_stored(clock, ana, monkeypatch):
    attempt, choose = begin(ana), bots.choose

    def an_earlier_release(view, level, seed, **_):
        return choose(view, level, seed) if level == Level.HARD else view.hand[0]

    with monkeypatch.context() as patch:
        patch.setattr(bots, "choose", an_earlier_release)
        match = as_hard(attempt)
    assert par_of(attempt.challenge).points == [points[0] for points in match.points]


@pytest.fixture
def run_jobs(monkeypatch):
    """Runs `prepare_days`, and returns how many pars each message for the costly worker played."""
    sent = []
    monkeypatch.setattr(tasks.play_pars, "delay", lambda: sent.append(tasks.play_pars))

    def run():
        counts = [Par.objects.count()]
        tasks.prepare_days()
        assert Par.objects.count() == counts[0]
        while sent:
            sent.pop()()
            counts.append(Par.objects.count())
        return [after - before for before, after in pairwise(counts)]

    return run


def test_the_job_plays_todays_and_tomorrows_once_and_one_at_a_time(clock, run_jobs, monkeypatch):
    for challenge in days.begin_today().challenges.all():
        give_par(challenge)
    assert run_jobs() == [1, 1, 1, 1, 1, 1, 0]
    assert Par.objects.filter(challenge__day=date(2026, 3, 12)).exclude(moves=[]).count() == 6
    monkeypatch.setattr(bots, "choose", None)
    assert run_jobs() == [0]


def test_the_job_catches_up_with_past_days_that_were_tried(clock, ana, run_jobs, monkeypatch):
    monkeypatch.setattr(days, "DAYS_AHEAD", 0)
    attempt = scored(ana, 70, 65)
    clock.move_to(at(12))
    for challenge in days.begin_today().challenges.all():
        give_par(challenge)
    run_jobs()
    assert Par.objects.get(challenge__day=TODAY).pk == attempt.challenge_id


def test_a_resignation_is_known_from_the_stored_points_alone(db):
    against = AgainstPar(Attempt(points=[59]), Par(points=[55, 50]))
    assert against.standing == "Below par on card points"
    assert against.story == "Hard lost with these cards too."


def test_of_several_first_needs_at_once_only_one_plays_it(transactional_db, monkeypatch):
    pk, played, play = days.challenge_of(days.begin_today(), EASY).pk, [], playing._play
    monkeypatch.setattr(playing, "_play", lambda each: played.append(each) or play(each))
    found = at_once(*[lambda: par_of(Challenge.objects.get(pk=pk))] * 8)
    assert len(played) == 1
    assert set(found) - {None} == {Par.objects.get()}


def test_while_somebody_else_plays_par_every_page_answers_without_it(clock, ana, beppe):
    theirs, mine, client = scored(beppe, 70, 65), scored(ana, 61, 61), client_of(ana)
    league = client.post("/leagues/new/", {"name": "La Peña"}).url
    table, compare = mine.match.get_absolute_url(), f"/leaderboard/compare/{theirs.pk}/"
    with claim(f"par:{mine.challenge_id}"):
        for url in (table, "/daily/", "/leaderboard/", league, compare):
            assert "302" in soup_of(client.get(url)).text, url
        assert "Hard is still playing" in client.get(table).text
        assert not Par.objects.exists()
    assert "data-par" in client.get(table).text


def test_par_is_secret_until_you_have_finished_or_the_day_has_closed(clock, client, ana, beppe):
    theirs = scored(beppe, 70, 65)
    give_par(theirs.challenge, 119, 118)
    league = client_of(ana).post("/leagues/new/", {"name": "La Peña"}).url
    table = begin(ana).match.get_absolute_url()
    board_url = f"/leaderboard/?level=easy&date={TODAY}"
    urls = ["/", "/daily/", "/briscola/", "/profile/", board_url, league, table]
    for visitor in (client, client_of(ana)):
        for url in [*urls, f"{table}par/1/1/", f"/leaderboard/compare/{theirs.pk}/"]:
            page = soup_of(visitor.get(url))
            assert not re.search(r"\b(417|119|118)\b", page.text), url
            assert not page.select("[data-par], .board__par, .score-chart__par"), url
    assert export_data(ana)["daily_attempts"][0]["par"] is None
    scored(ana)
    for url in ("/daily/", "/profile/", board_url, league, table):
        assert "417" in soup_of(client_of(ana).get(url)).text, url
    assert export_data(ana)["daily_attempts"][0]["par"] == 417
    assert "417" not in soup_of(client.get(board_url)).text
    clock.move_to(at(12, 2))
    assert "417" in soup_of(client.get(board_url)).text


def test_with_no_job_a_closed_days_board_gets_its_par_on_the_first_visit(clock, client):
    days.begin_today()
    clock.move_to(at(12, 2))
    pages = [client.get("/leaderboard/", {"date": TODAY}) for _ in range(2)]
    assert lines_on(pages[0]) == lines_on(pages[1])
    assert lines_on(pages[0])[0].endswith(f" {Par.objects.get().score}")


def test_par_is_a_line_among_the_rows_and_takes_no_rank(clock, ana, beppe):
    scored(ana, 80, 80)
    give_par(scored(beppe, 61, 61).challenge, 70, 65)
    page = client_of(beppe).get("/leaderboard/")
    assert lines_on(page) == [
        "1 Ana 80.0 340",
        "Par (Hard) 7065 67.5 315",
        "2 Beppe You 61.0 302",
    ]
    assert "13 below par." in page.text
    assert "Rank 2 of 2." in text_of(page)
    assert soup_of(page).select_one(".score-chart__par")
    assert len(board()) == 2


@pytest.mark.parametrize(
    ("own", "par", "story", "standing"),
    [
        (
            (50, 48),
            (45, 45),
            "Hard lost with these cards too. You took 4 points a hand more.",
            "Above par on card points",
        ),
        (
            (70, 65),
            (70, 66),
            "Hard won with these cards too. You took 1 point a hand fewer.",
            "1 below par",
        ),
        (
            (61, 61),
            (70, 30, 20),
            "Hard lost with these very cards. You took 21 points a hand more.",
            "242 above par",
        ),
        ((59,), (70, 65), "Hard found a way to win with these cards.", "315 below par"),
        ((59,), (40, 40), "Hard lost with these cards too.", "Below par on card points"),
        (
            (40, 50),
            (50, 40),
            "Hard lost with these cards too. You took as many points a hand.",
            "Level with par",
        ),
    ],
)
def test_the_result_says_what_happened(own, par, story, standing):
    against = AgainstPar(Attempt(), Par())
    for result, points in ((against.own, own), (against.par, par)):
        result.set_standing(Standing(VARIANT, [(each, 120 - each) for each in points]))
    assert (against.story, against.standing) == (story, standing)


def test_the_result_leads_with_the_story_and_itemises_only_what_was_earned(clock, ana, beppe):
    def result_of(player, *points):
        page = client_of(player).get(played_to(player, points))
        return [" ".join(each.get_text(" ").split()) for each in soup_of(page).select(selector)]

    def played_to(player, points):
        return scored(player, *points).match.get_absolute_url()

    selector = ".daily-verdict p, .result__score div, .result__why"
    give_par(begin(ana).challenge, 45, 45)
    assert result_of(ana, 50, 48) == [
        "Hard lost with these cards too. You took 4 points a hand more.",
        "Score 0",
        "It takes a hand won to score.",
    ]
    assert result_of(beppe, 61, 40, 70)[1:] == [
        "You won 2 hands 100",
        "You lost only one 50",
        "You won the match 100",
        "Your points above 60 11",
        "Score 261",
    ]


@pytest.mark.parametrize("game", STOCK_GAMES)
def test_the_lines_are_stepped_through_from_the_trick_where_they_part(clock, ana, game):
    attempt, client = begin(ana, game=game), client_of(ana)
    match, par = as_hard(attempt, but_for_trick=4), par_of(attempt.challenge)
    clock.move_to(at(12, 2))
    url = soup_of(client.get(match.get_absolute_url())).find("a", string="Hard’s line")["href"]
    assert url == f"/matches/{match.pk}/par/1/4/"
    page = soup_of(client.get(url))
    own, pars = (
        [card["data-card"] for card in line.select("[data-card]")] for line in page.select(".line")
    )
    assert own[:3] == pars[:3]
    assert len({card["data-card"] for card in page.select(".is-played [data-card]")}) == 2
    assert "Here you part" in page.text
    steps = [Step.at(match, par, 1, trick) for trick in range(1, 21)]
    assert steps[2].own == steps[2].pars
    assert sum(step.pars.trick.points for step in steps if step.pars.won) == par.points[0]
    assert all(step.own.own in step.own.held for step in steps)
    assert steps[-1].steps[1].url.startswith(f"/matches/{match.pk}/par/2/")


def test_hards_line_shows_no_hand_that_you_did_not_play_out(clock, ana, beppe):
    match, client = begin(ana).match, client_of(ana)
    finish_hand(match)
    url = f"/matches/{match.pk}/par/%s/"
    assert client.get(url % "1/1").status_code == 404
    play_until(match, lambda state: state.stored.number == 2)
    resign(match)
    clock.move_to(at(12, 2))
    assert client.get(url % "1/20").status_code == 200
    assert client_of(beppe).get(url % "1/20").status_code == 404
    for place in ("2/1", "0/1", "1/0", "1/21", f"{10**30}/1"):
        assert client.get(url % place).status_code == 404


def test_a_practice_is_set_beside_par_too(clock, ana):
    give_par(days.challenge_of(days.begin_today(), EASY))
    clock.move_to(at(12, 2))
    client = client_of(ana)
    table = client.post("/daily/practice/", {"level": "easy", "date": TODAY}).url
    resign(Match.objects.get())
    assert 'data-par="315"' in client.get(table).text


def test_the_profile_shows_how_you_stand_over_time(clock, ana):
    for day, points in ((9, (80, 75)), (10, (70, 65)), (11, (40, 40))):
        clock.move_to(at(day))
        give_par(scored(ana, *points).challenge, 70, 65)
    page = soup_of(client_of(ana).get("/profile/")).select_one(".par-trend")
    assert "−98 on average over your last 3 attempts" in page.text
    assert [bar["class"][0] for bar in page.select("rect")] == [
        f"par-trend__{side}" for side in ("above", "level", "below")
    ]


def lines_offered(client, *urls):
    pages = (soup_of(client.get(url)) for url in urls)
    return [[link["href"] for link in page.select("a[href*='/par/']")] for page in pages]


@pytest.mark.parametrize("by_link", [False, True])
def test_hards_line_waits_for_the_close_and_the_next_visit_offers_it(clock, guest, by_link):
    attempt = entering.make(guest, "Nonna", EASY).opener if by_link else begin(guest)
    finish_hand(attempt.match)
    match, client, challenge = resign(attempt.match).match, client_of(guest), attempt.challenge
    pages = [match.get_absolute_url(), "/", *[challenge.get_absolute_url()] * by_link]

    clock.move_to(challenge.closes_at - timedelta(minutes=1))
    result = client.get(pages[0])
    assert "data-par" in result.text
    assert "Hard’s line opens" in result.text
    assert not any(lines_offered(client, *pages))
    assert client.get(f"{pages[0]}par/1/1/").status_code == 403

    clock.move_to(challenge.closes_at)
    [url], *others = lines_offered(client, *pages)
    assert all(offered == [url] for offered in others)
    assert "Hard, in your seat" in client.get(url).text

    assert lines_offered(client, *pages[:2]) == [[url], []]


@pytest.mark.parametrize(
    ("own", "practice", "placing"),
    [
        ((120, 120), (70, 65), "This score would rank 2 of 3. Better than 50% of the others."),
        ((59, 59), (70, 65), "This score would rank 2 of 3. Better than 50% of the others."),
        ((70, 65), (70, 65), "This score would rank 2 of 3. Better than 50% of the others."),
        ((120, 120), (90, 90), "This score would rank 1 of 3. Better than 100% of the others."),
    ],
)
def test_a_practice_is_ranked_among_the_others_only(
    clock, ana, beppe, carla, own, practice, placing
):
    scored(beppe, 80, 80), scored(carla, 61, 61)
    assert placing_of_practice(clock, scored(ana, *own), practice) == [placing]


def test_a_practice_has_no_rank_where_nobody_else_played(clock, ana):
    assert placing_of_practice(clock, scored(ana, 80, 80), (70, 65)) == []


def placing_of_practice(clock, attempt, points):
    give_par(attempt.challenge)
    clock.move_to(at(12, 2))
    match = start_practice(attempt.player, attempt.challenge)
    resign(match)
    Match.objects.filter(pk=match.pk).update(points=[[n, 120 - n] for n in points], resigned=None)
    page = soup_of(client_of(attempt.player).get(match.get_absolute_url()))
    return [" ".join(each.text.split()) for each in page.select(".daily-placing")]
