"""An ordinary move's write, in one trip to PostgreSQL where a transaction takes four.

It saves a sixth of a move's CPU. SQLite cannot update two tables at once, and has no trips to save.
"""

from collections.abc import Iterable
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Model

from matches.models import Match, StoredHand

MATCH_FIELDS = (
    "ply",
    "points",
    "resigned",
    "withdrawn",
    "reserves",
    "moved_at",
    "ended_at",
    "ending",
)
HAND_FIELDS = ("moves", "calls", "assists", "hint")

_SQL = f"""
    WITH moved AS (
        UPDATE matches_match SET version = version + 1, {" = %s, ".join(MATCH_FIELDS)} = %s
        WHERE id = %s AND version = %s
        RETURNING id
    )
    UPDATE matches_storedhand SET {" = %s, ".join(HAND_FIELDS)} = %s
    WHERE id = %s AND EXISTS (SELECT FROM moved)
"""


def write_in_one_statement(match: Match, hand: StoredHand) -> bool:
    """False, with nothing written, if the match is no longer at its version."""
    values = _values(match, [*MATCH_FIELDS, "id", "version"]) + _values(hand, [*HAND_FIELDS, "id"])
    with connection.cursor() as cursor:
        cursor.execute(_SQL, values)
        is_written = bool(cursor.rowcount)
    match.version += is_written
    return is_written


def _values(row: Model, names: Iterable[str]) -> list[Any]:
    db, fields = connections[DEFAULT_DB_ALIAS], {field.name: field for field in row._meta.fields}
    return [fields[name].get_db_prep_save(getattr(row, name), db) for name in names]
