from datetime import timedelta

import pytest
from django.test import Client

from accounts.players import erase
from games.rules import Game
from matches import admission
from matches.invitations.models import Invitation
from matches.invitations.tasks import sweep_tables
from matches.models import Match, TimeControl
from matches.moves import current_state
from tests.support.people import client_of, new_guest
from tests.support.play import finish_match, first_card, play_until, step
from tests.support.strangers import paired
from tests.support.tables import (
    HTMX,
    cards_in,
    offered,
    post_move,
    soup_of,
    start_in_days,
    start_with_friends,
)
from tests.support.waiting import told, turns_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("still_clock")]

CHOICES = {"game": "briscola", "players": 2, "nickname": "Ana", "days": 3}


def open_table(host, **choices):
    return client_of(host).post("/tables/new/", CHOICES | choices)


def join(player, address):
    return client_of(player).post(f"{address}join/", {"nickname": "Beppe"})


def table_of(player, match):
    return soup_of(client_of(player).get(match.get_absolute_url()))


def put_off(player, match, answer="yes"):
    data = {"ply": 0, "put_off": answer}
    return client_of(player).post(f"/matches/{match.pk}/put-off/", data, headers=HTMX)


def unclocked(people=2, players=2):
    return start_with_friends(people, players, timing={"time_control": TimeControl.PATIENT})


def test_the_invitation_lasts_two_weeks_and_begins_with_its_host_away(time_machine, guest):
    address = open_table(guest).url
    time_machine.shift(timedelta(days=13, hours=23))
    sweep_tables()
    assert "away" not in soup_of(Client().get(address)).select_one("#places").text
    join(new_guest(), address)
    match = Invitation.objects.get().match
    assert (match.time_control, match.days) == (TimeControl.DAYS, 3)
    assert match.seats.filter(player=guest).exists()


def test_and_then_expires_and_is_swept(time_machine, guest):
    address = open_table(guest).url
    time_machine.shift(timedelta(days=14))
    assert Client().get(address).status_code == 410
    time_machine.shift(timedelta(days=1))
    assert sweep_tables() == 1


@pytest.mark.parametrize("choices", [{"days": 2}, {"days": 0}, {"clocked": "on"}, {"public": "on"}])
def test_other_days_and_days_with_a_clock_are_refused_in_words(guest, choices):
    answer = open_table(guest, **choices)
    assert answer.status_code == 400
    assert soup_of(answer).select(".errorlist")
    assert not Invitation.objects.exists()


def test_nobody_is_shown_as_away_or_can_be_replaced_or_is_busy(time_machine):
    match, people = start_in_days()
    time_machine.shift(timedelta(hours=20))
    table = table_of(people[0], match)
    assert not table.select(".is-absent, .stand-in")
    refused = client_of(people[0]).post(f"/matches/{match.pk}/stand-in/", {"ply": 0, "absent": 1})
    assert refused.status_code == 409
    assert paired(people[0], new_guest())[0].is_live


def test_a_player_at_the_limit_can_neither_open_nor_join_nor_be_dealt_another(monkeypatch, guest):
    monkeypatch.setattr(admission, "MOST_IN_DAYS", 2)
    earlier = open_table(guest).url
    matches = [start_in_days(guests=[guest])[0] for _ in range(2)]
    for refused in (open_table(guest), join(guest, open_table(new_guest()).url)):
        assert "You have 2 matches with days to a move." in refused.text
    join(new_guest(), earlier)
    assert Match.objects.count() == 2
    finish_match(matches[0])
    assert open_table(guest).status_code == 302


@pytest.mark.parametrize(
    ("people", "players", "game"),
    [(2, 2, Game.BRISCA), (3, 3, Game.BRISCOLA), (2, 4, Game.BRISCOLA), (6, 6, Game.BRISCA)],
)
def test_nobody_is_waited_for_to_play_a_last_card_or_to_deal(people, players, game):
    match, _ = start_in_days(people, players, game)
    state = current_state(match.pk)
    while state.stored.number == 1:
        public = state.hand.public
        assert len(state.hand.view(public.turn).hand) > 1
        state = step(state)
    assert not state.hand.public.is_over
    first = match.hands.get(number=1).replay(match.variant)[-1].public
    assert state.match.points == [list(first.points)]
    assert sum(first.points) == 120


def test_a_passed_deal_of_chiamata_deals_itself_and_is_told():
    match, people = start_in_days(5, 5, Game.CHIAMATA, length=5)
    state = play_until(match, lambda state: state.stored.number == 2)
    table = table_of(people[state.hand.public.turn], match)
    assert "pass" in offered(table)
    assert table.select_one("#so-far[open] .so-far__result")


def test_the_pass_that_ends_a_deal_is_stored_with_it():
    match, people = start_in_days(5, 5, Game.CHIAMATA, length=5)
    for _ in people:
        turn = current_state(match.pk).hand.public.turn
        post_move(client_of(people[turn]), match, "pass")
    moves = match.hands.order_by("number").values_list("moves", flat=True)
    assert [each.split() for each in moves] == [["pass"] * 5, []]


def test_coming_back_shows_the_tricks_since_and_the_cards_gone_and_no_hidden_card():
    match, people = start_in_days(4, 4)
    leader = current_state(match.pk).hand.public.turn
    state = step(current_state(match.pk))
    assert not table_of(people[leader], match).select("#so-far[open]")
    state = play_until(match, lambda s: s.hand.public.tricks and s.hand.public.turn == leader)
    public, table = state.hand.public, table_of(people[leader], match)
    sheet = table.select_one("#so-far[open]")
    assert cards_in(sheet) == [*public.tricks[0].cards, *public.trick]
    assert len([mark for mark in sheet.select(".cards-gone b") if mark.text]) == 4
    assert sorted(offered(table.select_one(".hand"))) == sorted(state.hand.held[leader])


def test_the_end_of_a_hand_that_dealt_itself_is_acted_out_and_told_to_whoever_comes_back():
    match, people = start_in_days()
    state = play_until(match, lambda state: len(state.hand.public.moves) == 37)
    turn = state.hand.public.turn
    card = first_card(state.hand.view(turn))
    answer = soup_of(post_move(client_of(people[turn]), match, card, headers=HTMX))
    kinds = [event["data-kind"] for event in answer.find(id="ending").find_all("i")]
    assert kinds == ["play", "gather", "play", "play", "gather"]
    first = match.hands.get(number=1).replay(match.variant)[-1].public
    for seat, table in ((turn, answer), (1 - turn, table_of(people[1 - turn], match))):
        sheet = table.select_one("#so-far[open]")
        assert cards_in(sheet) == [*first.tricks[-2].cards, *first.tricks[-1].cards]
        points = f"{first.points[seat]}–{first.points[1 - seat]}"
        assert points in sheet.select_one(".so-far__result").text
        assert points in table.select_one("#table")["data-say"]


def test_after_a_move_one_tap_leads_to_the_match_that_is_due_soonest(guest):
    matches = [start_in_days(days=days, guests=[guest])[0] for days in (1, 7, 3)]
    states = [play_until(each, lambda state: state.hand.public.turn == 0) for each in matches]
    assert turns_of(guest) == 3
    assert [row.split(" | ")[-1] for row in told(guest)] == [
        f"You have {time} to move." for time in ("1\xa0day", "3\xa0days", "1\xa0week")
    ]
    assert "Next match" not in table_of(guest, matches[0]).text
    play_until(states[0].match, lambda state: state.hand.public.turn == 1)
    onward = table_of(guest, matches[0]).find("a", string="Next match")
    assert onward["href"] == matches[2].get_absolute_url()


def test_whoever_was_away_at_the_end_is_told_of_it_until_they_look():
    match, people = start_in_days(length=1)
    winner = people[finish_match(match).match.standing.winner]
    assert told(winner)[0].startswith("You win the match")
    table_of(winner, match)
    assert told(winner) == []


def test_an_unclocked_match_is_put_off_once_all_agree(time_machine):
    match, people = unclocked(3, 3)
    assert table_of(people[0], match).select("#put-off")
    time_machine.shift(timedelta(days=6))
    put_off(people[0], match)
    assert "You are asked to finish it another day." in told(people[1])[0]
    table = table_of(people[1], match)
    assert "Friend0 would like to finish another day" in table.select_one(".days-asked").text
    client_of(people[1]).post(f"/matches/{match.pk}/stand-in/", {"ply": 0, "absent": 2})
    put_off(people[1], match)
    assert not current_state(match.pk).match.is_in_days
    assert [put_off(people[2], match).status_code for _ in range(2)] == [200, 200]
    time_machine.shift(timedelta(days=2, hours=23))
    state = current_state(match.pk)
    assert (state.match.days, state.match.is_over) == (3, False)
    assert not any(seat.stand_in for seat in state.seats)


def test_it_is_put_off_too_when_the_last_to_answer_leaves_instead():
    match, people = unclocked(3, 3)
    put_off(people[0], match), put_off(people[1], match)
    erase(people[2])
    assert current_state(match.pk).match.is_in_days


def test_whoever_has_asked_is_not_replaced_until_the_answer_is_no(time_machine):
    match, people = unclocked()
    put_off(people[0], match)
    time_machine.shift(120)
    replace = {"ply": 0, "absent": 0}
    client, address = client_of(people[1]), f"/matches/{match.pk}/stand-in/"
    assert client.post(address, replace).status_code == 409
    put_off(people[1], match, "no")
    assert client.post(address, replace).status_code == 302


def test_a_match_under_a_clock_cannot_be_put_off():
    match, people = paired(new_guest(), new_guest())
    assert not table_of(people[0], match).select("#put-off")
    assert put_off(people[0], match).status_code == 400
