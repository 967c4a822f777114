"""Running the few statements that every move makes, which PostgreSQL then plans only once.

The ORM's queries stay unprepared: one plan for all values suits a look-up by key, but not a board.
"""

from collections.abc import Mapping
from typing import Any

import psycopg
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.utils import CursorWrapper


def database() -> BaseDatabaseWrapper:
    """`django.db.connection` itself. That proxy looks it up again for every attribute."""
    return connections[DEFAULT_DB_ALIAS]


def rows_of(sql: str, params: Mapping[str, Any]) -> list[tuple[Any, ...]]:
    with _cursor(database()) as cursor:
        cursor.execute(sql, params)
        rows: list[tuple[Any, ...]] = cursor.fetchall()
    return rows


def _cursor(db: BaseDatabaseWrapper) -> CursorWrapper:
    # Django's own cursor writes the values into the text. That is what its query log needs,
    # but then no two statements are alike.
    if db.vendor != "postgresql" or db.queries_logged:
        return db.cursor()
    db.ensure_connection()
    with db.wrap_database_errors:
        return CursorWrapper(psycopg.Cursor(db.connection), db)
