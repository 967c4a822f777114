"""The one place that writes a match: whole, with the computers' replies, or not at all."""

from matches.store.creating import create
from matches.store.loading import MatchGoneError, NotOnShowError, load
from matches.store.owners import hand_over, hold, lock_with_matches, turn_into_practice, vacate
from matches.store.updating import catch_up, note_seen, update

__all__ = [
    "MatchGoneError",
    "NotOnShowError",
    "catch_up",
    "create",
    "hand_over",
    "hold",
    "load",
    "lock_with_matches",
    "note_seen",
    "turn_into_practice",
    "update",
    "vacate",
]
