"""Writing a match's progress with its current hand, unless another request has written first."""

from collections.abc import Iterable
from typing import Any

from django.db import models, transaction

from matches.models import Match, StoredHand
from matches.prepared import database, rows_of

MATCH_FIELDS = ("ply", "points", "resigned", "moved_at", "ended_at")
HAND_FIELDS = ("moves", "assists")

_IN_ONE_STATEMENT = """
    WITH moved AS (
        UPDATE matches_match SET version = version + 1, {match_columns}
        WHERE id = %(match)s AND version = %(version)s
        RETURNING id
    )
    UPDATE matches_storedhand SET {hand_columns}
    WHERE id = %(hand)s AND EXISTS (SELECT FROM moved)
    RETURNING id
""".format(
    match_columns=", ".join(f"{name} = %({name})s" for name in MATCH_FIELDS),
    hand_columns=", ".join(f"{name} = %({name})s" for name in HAND_FIELDS),
)


class OvertakenError(Exception):
    """Another request wrote the match after we read it."""


def write_progress(match: Match, hand: StoredHand) -> None:
    """Write both rows, or raise `OvertakenError` and write neither."""
    can_combine = hand.pk and database().vendor == "postgresql"
    if not (_in_one_statement if can_combine else _in_a_transaction)(match, hand):
        raise OvertakenError
    match.version += 1


def _in_a_transaction(match: Match, hand: StoredHand) -> bool:
    values = {name: getattr(match, name) for name in MATCH_FIELDS}
    unchanged = Match.objects.filter(pk=match.pk, version=match.version)
    with transaction.atomic(savepoint=False):
        if not unchanged.update(version=match.version + 1, **values):
            return False
        hand.save(update_fields=HAND_FIELDS if hand.pk else None)
    return True


def _in_one_statement(match: Match, hand: StoredHand) -> bool:
    """The same in one trip to the database, where the transaction takes four."""
    keys = {"match": match.pk, "version": match.version, "hand": hand.pk}
    values = _for_saving(match, MATCH_FIELDS) | _for_saving(hand, HAND_FIELDS)
    return bool(rows_of(_IN_ONE_STATEMENT, keys | values))


def _for_saving(row: models.Model, names: Iterable[str]) -> dict[str, Any]:
    db, fields = database(), (f for f in row._meta.concrete_fields if f.name in names)
    return {field.name: field.get_db_prep_save(getattr(row, field.name), db) for field in fields}
