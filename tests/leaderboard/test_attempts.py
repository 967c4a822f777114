from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import bots
from games.bots import Level
from leaderboard import closing
from leaderboard.models import Attempt, Span
from matches.models import Match, Occasion
from matches.moves import current_state
from matches.records import match_record
from matches.starting import Terms, start_against_computer
from tests.leaderboard.support import (
    TODAY,
    VARIANT,
    at,
    at_once,
    begin,
    board,
    end_with,
    played,
    scored,
    text_of,
)
from tests.support.people import client_of
from tests.support.play import finish_hand, finish_match, resign, step
from tests.support.races import meanwhile

THINKING = "matches.computer.answer"
EASY = {"level": "easy"}


def test_a_finished_match_has_its_score_and_rank_at_once(clock, ana):
    attempt = begin(ana)
    match = finish_match(attempt.match).match
    assert board() == [(1, "Ana", match_record(match)["result"]["score"])]
    assert "The first score on this board." in text_of(client_of(ana).get(match.get_absolute_url()))


def test_everyone_gets_the_same_deal_and_each_level_its_own(clock, ana, beppe):
    def deal(player, level):
        return begin(player, level).match.hands.values_list("deck", "leader").get()

    assert all(deal(ana, level) == deal(beppe, level) for level in Level)
    assert len({deal(ana, level) for level in Level}) == 3


def test_a_release_at_noon_changes_neither_deals_nor_replies(clock, ana, beppe, monkeypatch):
    morning = finish_hand(begin(ana).match).stored
    monkeypatch.setattr(bots, "choose", lambda view, *_, **__: view.hand[-1])
    afternoon = finish_hand(begin(beppe).match).stored
    assert (afternoon.deck, afternoon.moves) == (morning.deck, morning.moves)


def test_a_second_tab_resumes_the_one_attempt(clock, ana):
    first = client_of(ana).post("/daily/start/", EASY)
    state = step(current_state(Match.objects.get().pk))
    assert client_of(ana).post("/daily/start/", EASY).url == first.url
    assert Match.objects.get().ply == state.match.ply
    resign(state.match)
    assert client_of(ana).post("/daily/start/", EASY).url == first.url
    assert Attempt.objects.count() == 1


def test_clicks_on_start_at_once_make_one_unscored_attempt(transactional_db, ana):
    assert len(set(at_once(*[lambda: begin(ana)] * 4))) == 1
    assert not Match.objects.get().is_over
    assert not Attempt.objects.get().is_finished


def test_finishing_after_midnight_counts_for_the_day_of_starting(clock, ana):
    clock.move_to(at(11, 23, 55))
    late = begin(ana)
    clock.move_to(at(12, 1, 59))
    assert "from yesterday (Briscola · Easy) is unfinished" in text_of(
        client_of(ana).get("/daily/")
    )
    end_with(late, [70, 65])
    assert board() == [(1, "Ana", 315)]
    assert board(day=date(2026, 3, 12)) == []
    assert begin(ana) != late


def test_an_old_tab_starts_today_and_says_so(clock, ana):
    client = client_of(ana)
    assert 'name="date" value="2026-03-11"' in text_of(client.get("/daily/"))
    clock.move_to(at(12, 0, 5))
    response = client.post("/daily/start/", EASY | {"date": "2026-03-11"}, follow=True)
    assert ana.attempts.get().challenge.day_id == date(2026, 3, 12)
    assert "this is today’s challenge: March 12, 2026" in text_of(response)


def test_no_move_is_taken_after_two_o_clock_though_no_job_has_run(clock, ana):
    match = begin(ana).match
    move = {"ply": match.ply, "move": current_state(match.pk).hand.view(0).hand[0]}
    clock.move_to(at(12, 2))
    assert client_of(ana).post(f"/matches/{match.pk}/move/", move).status_code == 409
    assert ana.attempts.get().finished_at == at(12, 2)
    assert board() == [(1, "Ana", 0)]


def test_the_server_refuses_hints_and_auto_play(clock, ana):
    match, client = begin(ana).match, client_of(ana)
    auto = client.post(f"/matches/{match.pk}/move/", {"ply": match.ply, "move": "auto"})
    hint = client.post(f"/matches/{match.pk}/hint/", {"ply": match.ply})
    assert (auto.status_code, hint.status_code) == (400, 400)
    assert Match.objects.get().version == match.version


@pytest.mark.parametrize("page", ["", "record.json", "review/"])
def test_an_attempt_is_its_players_alone_until_the_day_closes(clock, ana, beppe, page):
    url = f"/matches/{played(ana).match_id}/{page}"
    played(beppe)
    clock.move_to(at(12, 1, 59))
    assert client_of(ana).get(url).status_code == 200
    assert client_of(beppe).get(url).status_code == 404
    clock.move_to(at(12, 2))
    assert client_of(beppe).get(url).status_code == 200


def test_an_ordinary_move_costs_an_attempt_no_more_than_any_match_with_a_book(clock, ana):
    attempt, client = begin(ana), client_of(ana)
    terms = Terms(seed=attempt.match.seed, book="another book")
    queries = []
    for match in (attempt.match, start_against_computer(ana, VARIANT, Level.EASY, terms)):
        move = {"ply": match.ply, "move": current_state(match.pk).hand.view(0).hand[0]}
        with CaptureQueriesContext(connection) as made:
            assert client.post(f"/matches/{match.pk}/move/", move, follow=True).status_code == 200
        queries.append(len(made))
    assert queries[0] == queries[1] > 0


def test_practice_has_the_days_deals_and_never_touches_a_board(clock, ana, beppe):
    attempt = played(beppe)
    clock.move_to(at(12, 3))
    for player in (ana, beppe):
        client = client_of(player)
        client.post("/daily/practice/", EASY | {"date": TODAY})
        practice = Match.objects.get(occasion=Occasion.PRACTICE, seats__player=player)
        assert practice.hands.get().deck == attempt.match.hands.get(number=1).deck
        resign(practice)
        has_a_rival = "would rank 2 of 2" in text_of(client.get(practice.get_absolute_url()))
        assert has_a_rival == (player == ana)
    closing.close_due_days()
    assert board() == board(Span.ALL) == [(1, "Beppe", attempt.score)]
    assert list(Attempt.objects.all()) == [attempt]


@pytest.mark.parametrize("now", [at(), at(12, 1, 59)])
def test_an_open_day_cannot_be_practised(clock, ana, now):
    scored(ana, 70, 65)
    clock.move_to(now)
    assert client_of(ana).post("/daily/practice/", EASY | {"date": TODAY}).status_code == 400
    assert Match.objects.count() == 1


@pytest.mark.parametrize("form", [{}, {"level": "expert"}, {"level": "easy\0"}])
def test_starting_needs_a_level(clock, client, form):
    response = client.post("/daily/start/", form)
    assert response.status_code == 400
    assert "Choose a level" in response.text
    assert not Match.objects.exists()


def test_the_computer_thinks_about_its_lead_outside_any_transaction(transactional_db, ana):
    in_transaction = []
    with meanwhile(THINKING, lambda: in_transaction.append(connection.in_atomic_block)):
        begin(ana)
    assert in_transaction == [False]


def test_a_start_that_is_overtaken_resumes_the_winner_and_leaves_no_match(clock, ana):
    with meanwhile(THINKING, lambda: begin(ana)):
        assert begin(ana).match == Match.objects.get()
