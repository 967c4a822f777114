import pytest
from django.db import connection

from matches.models import Assist, Match, StoredHand
from matches.state import MatchState
from matches.writing import OvertakenError, write_progress
from tests.support.people import client_of
from tests.support.play import finish_hand, start
from tests.support.tables import post_move

on_postgresql = pytest.mark.skipif(connection.vendor != "postgresql", reason="needs PostgreSQL")


def values(row):
    return [getattr(row, field.attname) for field in row._meta.concrete_fields]


def stored():
    return list(Match.objects.values()), list(StoredHand.objects.values())


def after_a_card(match, place=0):
    state = MatchState.load(match.pk)
    state.play(state.hand.held[0][place], Assist.HINT)
    return state


def test_everything_that_play_changes_is_written(guest):
    state = MatchState.load(start(guest).pk)
    while not state.hand.public.is_over:
        state.play(state.hand.held[state.hand.public.turn][0], Assist.AUTO)
    state.concede(1)
    write_progress(state.match, state.stored)
    assert values(Match.objects.get()) == values(state.match)
    assert values(StoredHand.objects.get()) == values(state.stored)


def test_no_other_match_or_hand_is_touched(guest):
    match = start(guest, hands_to_win=3)
    state = finish_hand(match)
    state.deal_next()
    write_progress(state.match, state.stored)
    other = start(guest)
    rest = [other, other.hands.get(), match.hands.get(number=1)]
    state.play(state.hand.held[state.hand.public.turn][0])
    write_progress(state.match, state.stored)
    for row in rest:
        assert values(row) == values(type(row).objects.get(pk=row.pk))
    assert len(match.hands.get(number=2).moves.split()) == 1


def test_the_second_of_two_writers_changes_nothing(guest):
    match = start(guest)
    first, second = after_a_card(match, 0), after_a_card(match, 1)
    write_progress(first.match, first.stored)
    before = stored()
    with pytest.raises(OvertakenError):
        write_progress(second.match, second.stored)
    assert stored() == before


@on_postgresql
def test_a_move_is_written_by_one_statement(transactional_db, guest, django_assert_num_queries):
    state = after_a_card(start(guest))
    with django_assert_num_queries(1):
        write_progress(state.match, state.stored)


@on_postgresql
def test_a_moves_three_statements_are_prepared_and_no_others(guest):
    match = start(guest)
    assert post_move(client_of(guest), match, "auto").status_code == 302
    with connection.cursor() as cursor:
        cursor.execute("SELECT DISTINCT statement FROM pg_prepared_statements")
        openings = sorted(statement.split()[1] for (statement,) in cursor.fetchall())
    assert openings == ['matches_match."game",', "moved", "session_data"]
