from datetime import timedelta
from functools import partial

import pytest
from django.db import IntegrityError, connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games import bots
from games.bots import Level
from games.rules import Game, Variant
from matches.models import Match, StoredHand, Tally
from matches.moves import current_state
from matches.starting import Opening, Terms, start_against_computer
from tests.support.hands import random_play
from tests.support.people import client_of, new_guest
from tests.support.play import finish_hand, finish_match, play_until, start
from tests.support.races import all_at_once
from tests.support.tables import HTMX, offered, post_move, soup_of, start_stacked


def stored():
    return list(Match.objects.values()), list(StoredHand.objects.values())


def my_card(match):
    return current_state(match.pk).hand.held[0][0]


def start_on_terms(player, **terms):
    variant = Variant(Game.BRISCOLA)
    return start_against_computer(player, variant, Level.MEDIUM, Terms(seed="a seed", **terms))


def test_a_move_is_stored_with_the_computers_reply(guest):
    match = start_stacked(guest, "2o 4o 5o")
    response = post_move(client_of(guest), match, "4o")
    assert (response.status_code, response.url) == (302, match.get_absolute_url())
    public = current_state(match.pk).hand.public
    assert (public.moves[0], len(public.tricks), public.turn) == ("4o", 1, 0)


def test_htmx_gets_only_the_table(guest):
    match = start(guest)
    response = post_move(client_of(guest), match, my_card(match), headers=HTMX)
    assert soup_of(response).find().get("id") == "table"
    assert "HX-Request" in response["Vary"]
    assert "no-store" in response["Cache-Control"]


@pytest.mark.parametrize(
    ("data", "status", "cause"),
    [
        ({"ply": 1, "move": "2o"}, 409, "moved on"),
        ({"ply": 0, "move": "Kb"}, 400, "do not hold"),
        ({"ply": 0, "move": "swap"}, 400, "cannot swap"),
        ({"ply": 0, "move": "next"}, 400, "still being played"),
        ({"ply": 0, "move": "Zz"}, 400, "not understood"),
        ({"ply": 0, "move": "2o\0"}, 400, "not understood"),
        ({"ply": 0}, 400, "not understood"),
        ({"move": "2o"}, 400, "not understood"),
        ({"ply": -1, "move": "2o"}, 400, "not understood"),
        ({"ply": "9" * 30, "move": "2o"}, 400, "not understood"),
        ({"ply": "x", "move": "resign"}, 400, "not understood"),
    ],
)
def test_a_bad_move_changes_nothing_and_shows_the_table(guest, data, status, cause):
    match = start_stacked(guest, "2o 4o 5o 6o 7o Jo Ac")
    before = stored()
    response = client_of(guest).post(f"/matches/{match.pk}/move/", data)
    assert response.status_code == status
    assert cause in soup_of(response).select_one("[role=alert]").text
    assert "2o" in offered(soup_of(response))
    assert stored() == before


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("move", ["2o", "auto", "resign"])
def test_twenty_identical_moves_at_once_apply_one(move):
    guest = new_guest()
    match = start_stacked(guest, "2o 4o 5o", Game.BRISCOLA)
    calls = [partial(post_move, client_of(guest), match, move, ply=0) for _ in range(20)]
    statuses = sorted(response.status_code for response in all_at_once(calls))
    assert statuses == [302] + [409] * 19
    state = current_state(match.pk)
    assert state.match.version == 1
    assert state.match.ply == len(state.hand.public.moves)
    assert [tally.played for tally in Tally.objects.all()] == ([1] if move == "resign" else [])


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("move", ["auto", "resign"])
def test_a_failure_while_writing_stores_nothing(guest, monkeypatch, move):
    def spoil_the_hand(state):
        state.stored.moves = None  # The database refuses it, after the match's own row.

    match = start(guest)
    client, before = client_of(guest), stored()
    monkeypatch.setattr("matches.computer.answer", spoil_the_hand)
    client.raise_request_exception = False
    response = post_move(client, match, move)
    assert (response.status_code, response.exc_info[0]) == (500, IntegrityError)
    assert stored() == before


@pytest.mark.parametrize("players", [2, 4])
def test_the_deal_passes_one_seat_after_every_hand(guest, players):
    match = start(guest, players=players, length=3)
    state = finish_match(match)
    hands = list(match.hands.order_by("number"))
    assert [hand.leader for hand in hands] == [
        (hands[0].leader + n) % players for n in range(len(hands))
    ]
    assert state.match.ply == sum(len(hand.moves.split()) + 1 for hand in hands) - 1


def test_a_tied_hand_counts_for_nobody(guest):
    variant = Variant(Game.BRISCOLA, length=1)
    plays = (random_play(variant, seed) for seed in range(1000))
    deck, end = next((d, p[-1].public) for d, p in plays if p[-1].public.points == (60, 60))
    last_trick = Opening(deck, end.leader, end.moves[:-2])
    match = start_against_computer(guest, variant, Level.EASY, opening=last_trick)
    finish_hand(match)
    page = soup_of(client_of(guest).get(match.get_absolute_url()))
    assert "counts for nobody" in page.h2.text
    assert "next" in offered(page)


def test_resigning_works_at_any_ply_and_only_once(guest):
    match, client = start(guest), client_of(guest)
    assert post_move(client, match, "resign", ply=77).status_code == 302
    assert current_state(match.pk).match.standing.hands_won == (0, 2)
    assert post_move(client, match, "resign").status_code == 409
    assert post_move(client, match, my_card(match)).status_code == 409


def test_auto_play_is_what_the_hint_says_and_both_are_marked(guest):
    match, client = start_stacked(guest, "2o 4o Ac 6o 7o Jo 4e"), client_of(guest)
    page = soup_of(client.post(f"/matches/{match.pk}/hint/", {"ply": 0}, follow=True))
    hinted = page.select_one(".is-hinted button")["value"]
    assert page.select_one(".note").text.startswith("Hint: ")
    assert match.hands.get().assists == {"0": "hint"}
    post_move(client, match, "auto")
    hand = match.hands.get()
    assert (hand.moves.split()[0], hand.assists) == (hinted, {"0": "auto"})


def test_help_is_refused_where_the_terms_forbid_it(guest):
    match, client = start_on_terms(guest, help_allowed=False), client_of(guest)
    before = stored()
    assert "auto" not in offered(soup_of(client.get(match.get_absolute_url())))
    assert post_move(client, match, "auto").status_code == 400
    assert client.post(f"/matches/{match.pk}/hint/", {"ply": match.ply}).status_code == 400
    assert stored() == before


def test_a_match_closes_by_the_clock(guest, time_machine):
    match = start_on_terms(guest, time_control="date", deadline=timezone.now() + timedelta(hours=1))
    card, client = my_card(match), client_of(guest)
    time_machine.move_to(match.deadline)
    response = post_move(client, match, card, ply=match.ply)
    assert (response.status_code, soup_of(response).h2.text) == (409, "Time ran out for this match")


def test_a_book_gives_the_same_replies_after_the_computer_changes(guest, monkeypatch):
    first = finish_hand(start_on_terms(guest, book="a book")).stored.moves
    monkeypatch.setattr(bots, "choose", lambda view, *_, **__: view.hand[-1])
    assert finish_hand(start_on_terms(guest, book="a book")).stored.moves == first
    assert finish_hand(start_on_terms(guest, book="another")).stored.moves != first


def test_the_computer_does_not_think_about_a_position_in_the_book(guest, monkeypatch):
    first = finish_hand(start_on_terms(guest, book="a book")).stored.moves
    monkeypatch.setattr(bots, "choose", lambda view, *_, **__: pytest.fail("it thought"))
    assert finish_hand(start_on_terms(guest, book="a book")).stored.moves == first


def test_of_two_computers_that_think_at_once_the_quicker_writes_the_book(guest, monkeypatch):
    slow, quick = (start_on_terms(guest, book="a book") for _ in range(2))
    for match in (slow, quick):
        play_until(match, lambda state: not state.hand.public.trick)
    card, choose = my_card(slow), bots.choose

    def be_overtaken(view, level, seed, **_):
        monkeypatch.setattr(bots, "choose", choose)
        post_move(client_of(guest), quick, card)
        return next(other for other in view.hand if other != choose(view, level, seed))

    monkeypatch.setattr(bots, "choose", be_overtaken)
    post_move(client_of(guest), slow, card)
    assert card in slow.hands.get().moves == quick.hands.get().moves


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("book", "most"), [("", 8), ("daily", 11)])
@pytest.mark.parametrize("who", ["guest", "member"])
def test_a_move_takes_few_queries_however_long_the_match(request, who, book, most):
    player = request.getfixturevalue(who)
    match, client = start_on_terms(player, book=book), client_of(player)
    counts = []
    for hand_number in (1, 2):
        play_until(match, lambda state, n=hand_number: state.stored.number == n)
        # A lead, so that the computer has a reply to make.
        state = play_until(match, lambda state: not state.hand.public.trick)
        with CaptureQueriesContext(connection) as queries:
            response = post_move(
                client, match, state.hand.held[0][0], state.match.ply, headers=HTMX
            )
        assert response.status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1] <= most


def test_a_move_needs_the_csrf_token_and_the_seat(guest):
    match = start(guest)
    assert post_move(client_of(guest, enforce_csrf_checks=True), match, "auto").status_code == 403
    assert post_move(client_of(new_guest()), match, "auto").status_code == 404
    assert post_move(Client(), match, "auto").status_code == 404


def test_a_hint_is_thought_of_once_however_often_it_is_shown_or_taken(guest, monkeypatch):
    match, client, asked, choose = start(guest), client_of(guest), [], bots.choose

    def counting(view, *arguments, **_):
        asked.append(view.seat)
        return choose(view, *arguments)

    monkeypatch.setattr(bots, "choose", counting)
    for _ in range(3):
        page = client.post(f"/matches/{match.pk}/hint/", {"ply": match.ply}, follow=True)
    hinted = soup_of(page).select_one(".is-hinted [data-card]")["data-card"]
    after = soup_of(post_move(client, match, "auto", follow=True))
    assert asked.count(0) == 1
    assert match.hands.get().moves.split()[match.ply] == hinted
    assert not after.select(".is-hinted")
