import uuid

import pytest

from matches import store
from tests.support.play import play_until
from tests.support.tables import start_with_friends

pytestmark = pytest.mark.django_db


def values(row):
    return [getattr(row, field.attname) for field in row._meta.concrete_fields]


def test_one_query_reads_what_the_orm_reads(member, django_assert_num_queries):
    started, _ = start_with_friends(people=2, players=4)
    started.seats.filter(number=1).update(player=member)
    play_until(started, lambda state: state.stored.number == 2)
    with django_assert_num_queries(1):
        state = store.load(started.pk)
        match, hand, seats = state.match, state.stored, state.seats
        rows = [match, hand, *seats, seats[0].player, seats[1].player, seats[1].player.user]
        assert (seats[0].player.user, seats[2].player) == (None, None)
    assert (hand.number, [seat.number for seat in seats]) == (2, [0, 1, 2, 3])
    for row in rows:
        assert values(row) == values(type(row).objects.get(pk=row.pk))


def test_an_unknown_match_does_not_exist():
    with pytest.raises(store.MatchGoneError):
        store.load(uuid.uuid4())
