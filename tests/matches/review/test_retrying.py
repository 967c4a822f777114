from datetime import timedelta

import pytest

from games.rules import Game
from matches.models import Assist, Match, Occasion
from matches.moves import current_state
from matches.records import played_out
from matches.seating import characters_at
from matches.starting import play_again
from tests.support.people import client_of, new_guest
from tests.support.play import finish_match, resign, start
from tests.support.review import finished, finished_between, retry_url, review_url, start_daily


def second_try():
    return current_state(Match.objects.get(occasion=Occasion.RETRY).pk)


def turns_of(match, seat):
    positions = played_out(match)[0].replay(match.variant)[:-1]
    return [(step, each) for step, each in enumerate(positions) if each.public.turn == seat]


def test_trying_again_starts_from_the_same_position_and_is_unranked(guest):
    match = finished(guest, game=Game.BRISCA, trick_before_swap=True)
    step, position = turns_of(match, 0)[7]
    counted = list(guest.tallies.values()), list(guest.dealt.values())
    response = client_of(guest).post(retry_url(match, step))

    state = second_try()
    assert response.url == state.match.get_absolute_url()
    assert state.hand == position
    assert list(state.stored.assists.values()) == [Assist.GIVEN] * step
    finish_match(state.match)
    assert (list(guest.tallies.values()), list(guest.dealt.values())) == counted


@pytest.mark.parametrize("seat", [1, 2, 3])
def test_the_table_is_turned_so_that_the_player_has_seat_zero(db, seat):
    players = [new_guest() for _ in range(4)]
    match = finished_between(*players)
    step, position = turns_of(match, seat)[4]
    client_of(players[seat]).post(retry_url(match, step))

    state = second_try()
    assert (state.seats[0].player, state.hand.public.turn) == (players[seat], 0)
    assert state.hand.held == position.held[seat:] + position.held[:seat]
    assert state.hand.stock == position.stock
    assert state.hand.public.points[0] == position.public.points[seat % 2]


@pytest.mark.parametrize(("players", "seat"), [(2, 0), (5, 0), (6, 0), (4, 1)])
def test_the_computers_keep_their_names_at_every_try(guest, players, seat):
    game = Game.CHIAMATA if players == 5 else Game.BRISCOLA
    match, client = finished(guest, game=game, players=players), client_of(guest)
    before = characters_at(current_state(match.pk))
    kept = {(number - seat) % players: name for number, name in before.items() if number != seat}
    client.post(retry_url(match, turns_of(match, seat)[0][0]))
    names = characters_at(second_try())
    assert kept.items() <= names.items()
    assert len(set(names.values())) == players - 1

    again = play_again(guest, resign(second_try().match).match)
    assert characters_at(current_state(again.pk)) == names


def test_a_daily_attempt_can_be_tried_again_only_once_its_day_has_closed(guest, time_machine):
    match, client = finish_match(start_daily(guest)).match, client_of(guest)
    url = retry_url(match, turns_of(match, 0)[0][0])
    assert client.post(url).url == review_url(match)
    assert Match.objects.count() == 1
    time_machine.move_to(match.private_until + timedelta(seconds=1))
    assert client.post(url).url == second_try().match.get_absolute_url()


def test_neither_a_resigned_hand_nor_the_end_of_a_hand_can_be_tried(guest):
    resigned, whole, client = resign(start(guest)).match, finished(guest), client_of(guest)
    assert client.post(retry_url(resigned, 0)).status_code == 404
    assert client.post(retry_url(whole, 40)).status_code == 404
    assert client.get(retry_url(whole, 0)).status_code == 405
    assert Match.objects.count() == 2
