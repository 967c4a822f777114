"""Reading a match, its current hand and its seats in one query, and so at one instant.

It is SQL because that saves a fifth of a move's CPU: the ORM compiles its joins afresh each time.
"""

from functools import cache
from http import HTTPStatus
from typing import Any, Generic, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.backends.base.base import BaseDatabaseWrapper
from django.utils.translation import gettext

from accounts.models import Player, User
from accounts.refusals import RefusedError
from matches.models import Match, Seat, StoredHand
from matches.state import MatchState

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


class NotOnShowError(RefusedError):
    template = "matches/not_on_show.html"
    status = HTTPStatus.NOT_FOUND


class MatchGoneError(NotOnShowError):
    def __init__(self) -> None:
        super().__init__(
            gettext("There is no match at this address. It may have been erased by its player.")
        )


def load(match_id: UUID) -> MatchState:
    """Raises `MatchGoneError`. Each seat comes with its player and their user."""
    sql, (matches, hands, seats, players, users) = _query()
    db = connections[DEFAULT_DB_ALIAS]
    with db.cursor() as cursor:
        cursor.execute(sql, {"id": Match._meta.pk.get_db_prep_value(match_id, db)})
        rows = cursor.fetchall()
    if not rows:
        raise MatchGoneError
    match, stored, seated = matches.read(rows[0], db), hands.read(rows[0], db), []
    for row in rows:
        seated.append(seat := seats.read(row, db))
        seat.match = match
        if seat.player_id is not None:
            seat.player = players.read(row, db)
            if seat.player.user_id is not None:
                seat.player.user = users.read(row, db)
    return MatchState(match, seated, stored, stored.replay(match.variant))


class _Columns(Generic[ModelT]):
    """One model's columns, which it appends to `selected` and later finds in a row."""

    def __init__(self, model: type[ModelT], selected: list[str]) -> None:
        db, table, fields = (
            connections[DEFAULT_DB_ALIAS],
            model._meta.db_table,
            model._meta.concrete_fields,
        )
        self._model, self._names = model, [field.attname for field in fields]
        self._span = slice(len(selected), len(selected) + len(fields))
        self._conversions = [
            (index, column, convert)
            for index, column in enumerate(field.get_col(table) for field in fields)
            for convert in db.ops.get_db_converters(column) + column.get_db_converters(db)
        ]
        selected += (f'{table}."{field.column}"' for field in fields)

    def read(self, row: tuple[Any, ...], db: BaseDatabaseWrapper) -> ModelT:
        values = list(row[self._span])
        for index, column, convert in self._conversions:
            values[index] = convert(values[index], column, db)
        return self._model.from_db(db.alias, self._names, values)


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
