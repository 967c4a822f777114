"""Hiding the others' phrases and notes at one table. The session keeps it, so they cannot tell."""

from uuid import UUID

from django.http import HttpRequest

MUTED = "muted"
TABLES_REMEMBERED = 60  # More than the matches with days to a move that a player may have.


def is_muted(request: HttpRequest, match_id: UUID) -> bool:
    return str(match_id) in request.session.get(MUTED, ())


def set_muted(request: HttpRequest, match_id: UUID, muted: bool) -> None:
    others = [each for each in request.session.get(MUTED, ()) if each != str(match_id)]
    request.session[MUTED] = [*others, str(match_id)][-TABLES_REMEMBERED:] if muted else others
