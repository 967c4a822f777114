"""An ordinary move's write, in one trip to PostgreSQL where a transaction takes four.

It saves a sixth of a move's CPU. SQLite cannot update two tables at once, and has no trips to save.
"""

from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model

from matches.models import Match, StoredHand
from matches.store.changes import Values

_SQL = """
    WITH moved AS (UPDATE matches_match SET {} WHERE id = %s AND version = %s RETURNING id)
    UPDATE matches_storedhand SET {} WHERE id = %s AND EXISTS (SELECT FROM moved)
"""


def write_in_one_statement(
    match: Match, progress: Values, hand: StoredHand, played: Values
) -> bool:
    """False, with nothing written, if the match is no longer at its version."""
    sql = _SQL.format(
        *(", ".join(f'"{name}" = %s' for name in each) for each in (progress, played))
    )
    values = [
        *_prepared(match, progress),
        match.pk,
        match.version,
        *_prepared(hand, played),
        hand.pk,
    ]
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, values)
        is_written = bool(cursor.rowcount)
    match.version += is_written
    return is_written


def _prepared(row: Model, values: Values) -> list[Any]:
    db, fields = connections[DEFAULT_DB_ALIAS], {field.attname: field for field in row._meta.fields}
    return [fields[name].get_db_prep_save(value, db) for name, value in values.items()]
