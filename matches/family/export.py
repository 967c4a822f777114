"""What a player's data download says of their own notes, and of their running scores."""

from collections.abc import Iterator
from typing import Any

from accounts.models import Player
from matches.family.line_ups import wins_by_side
from matches.family.scores import scores_of


def export_data(player: Player) -> dict[str, Any]:
    """Iterators, since neither has a limit."""
    notes = player.notes.order_by("pk")
    told = ("match", "ply", "card", "text", "written_at", "is_taken_down")
    return {"notes": notes.values(*told).iterator(), "running_scores": _scores(player)}


def _scores(player: Player) -> Iterator[dict[str, Any]]:
    for score in scores_of(player).order_by("pk").iterator():
        sides = [
            {"people": len(side), "is_yours": player.pk in side, "won": won}
            for side, won in wins_by_side(score.line_up, score.wins).items()
        ]
        yield {"last_match": score.last_match_id, "played": score.played, "sides": sides}
