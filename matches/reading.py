"""Reading a match, its current hand and its seats in one query, and so at one instant.

It is SQL because the ORM spends a quarter of a move's time compiling these joins afresh.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any, Generic, TypeVar
from uuid import UUID

from django.db import connection, models

from accounts.models import Player, User
from matches.models import Match, Seat, StoredHand

ModelT = TypeVar("ModelT", bound=models.Model)

_SQL = """
    SELECT {columns} FROM matches_match
    JOIN matches_storedhand ON matches_storedhand.match_id = matches_match.id
    JOIN matches_seat ON matches_seat.match_id = matches_match.id
    LEFT JOIN accounts_player ON accounts_player.id = matches_seat.player_id
    LEFT JOIN accounts_user ON accounts_user.id = accounts_player.user_id
    WHERE matches_match.id = %(id)s AND matches_storedhand.number = (
        SELECT MAX(number) FROM matches_storedhand WHERE match_id = %(id)s
    )
    ORDER BY matches_seat.number
"""


def read_match(match_id: UUID) -> tuple[Match, StoredHand, list[Seat]]:
    """Raises `Match.DoesNotExist`. Each seat comes with its player and their user."""
    sql, (matches, hands, seats, players, users) = _query()
    with connection.cursor() as cursor:
        cursor.execute(sql, {"id": Match._meta.pk.get_db_prep_value(match_id, connection)})
        rows = cursor.fetchall()
    if not rows:
        raise Match.DoesNotExist
    seated = []
    for row in rows:
        seated.append(seat := seats.read(row))
        if seat.player_id is not None:
            seat.player = players.read(row)
            if seat.player.user_id is not None:
                seat.player.user = users.read(row)
    return matches.read(rows[0]), hands.read(rows[0]), seated


class _Columns(Generic[ModelT]):
    """One model's columns, which it appends to `selected` and later finds in a row."""

    def __init__(self, model: type[ModelT], selected: list[str]) -> None:
        table, fields = model._meta.db_table, model._meta.concrete_fields
        self._model, self._start = model, len(selected)
        self._names = [field.attname for field in fields]
        self._converters = [
            (
                column,
                connection.ops.get_db_converters(column) + column.get_db_converters(connection),
            )
            for column in (field.get_col(table) for field in fields)
        ]
        selected += (f'{table}."{field.column}"' for field in fields)

    def read(self, row: tuple[Any, ...]) -> ModelT:
        return self._model.from_db(connection.alias, self._names, list(self._values(row)))

    def _values(self, row: tuple[Any, ...]) -> Iterator[Any]:
        for value, (column, converters) in zip(row[self._start :], self._converters, strict=False):
            for convert in converters:
                value = convert(value, column, connection)
            yield value


@cache
def _query() -> tuple[
    str,
    tuple[_Columns[Match], _Columns[StoredHand], _Columns[Seat], _Columns[Player], _Columns[User]],
]:
    selected: list[str] = []
    parts = (
        _Columns(Match, selected),
        _Columns(StoredHand, selected),
        _Columns(Seat, selected),
        _Columns(Player, selected),
        _Columns(User, selected),
    )
    return _SQL.format(columns=", ".join(selected)), parts
