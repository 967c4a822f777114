"""What a player's data download says of how they play."""

from typing import Any

from accounts.models import Player
from learning.models import Performance, Totals

TOTALS = ("matches", "run", "longest_run", "characters", "hands", "points", "best_hand", "capotes")


def export_data(player: Player) -> dict[str, Any]:
    """A match in play is left out, since its judgement would help in the rest of it."""
    ended = player.performances.filter(ended_at__isnull=False).select_related("seat__match")
    return {
        "totals": Totals.objects.filter(player=player).values(*TOTALS).first(),
        "matches": map(_of_a_match, ended.order_by("ended_at", "pk").iterator()),
    }


def _of_a_match(performance: Performance) -> dict[str, Any]:
    return {
        "match": performance.seat.match_id,
        "counts": performance.counts,
        "evidence": performance.evidence,
        "lapses": [example._asdict() for example in performance.examples],
        "record": {performance.record: performance.record_figure} if performance.record else None,
    }
