"""What a player's data download says of their matches."""

from collections.abc import Iterator
from typing import Any

from accounts.models import Player
from games.formats.bot_protocol import dump_view
from matches.history import seats_of
from matches.models import Seat
from matches.records import match_record


def export_data(player: Player) -> dict[str, Any]:
    """Plain JSON values, except that "matches" is an iterator, since it has no limit."""
    results = player.tallies.values("game", "players", "level", "played", "won", "best_score")
    return {"results": list(results), "matches": _matches(player)}


def _matches(player: Player) -> Iterator[dict[str, Any]]:
    for seat in seats_of(player).prefetch_related("match__hands").iterator(chunk_size=200):
        match = seat.match
        yield {
            "id": str(match.pk),
            "occasion": match.occasion,
            "rated": match.rated,
            "days_to_a_move": match.days,
            "ending": match.ending,
            "started_at": match.started_at.isoformat(),
            "ended_at": match.ended_at.isoformat() if match.ended_at else None,
            "seat": seat.number,
            "nickname": seat.nickname,
            "record": match_record(match),
            "unfinished_hand": _unfinished_hand(seat),
        }


def _unfinished_hand(seat: Seat) -> dict[str, Any] | None:
    """The seat's own view of a hand in play or resigned, whose deck stays secret."""
    match = seat.match
    last = max(match.hands.all(), key=lambda hand: hand.number)
    if last.number <= len(match.points):
        return None
    return dump_view(last.replay(match.variant)[-1].view(seat.number))
