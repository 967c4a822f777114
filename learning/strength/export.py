"""What a player's data download says of how they play."""

from typing import Any

from django.db.models import F

from accounts.models import Player
from learning.models import Totals

TOTALS = ("matches", "run", "longest_run", "characters", "hands", "points", "best_hand", "capotes")
OF_A_MATCH = ("counts", "won", "evidence", "habits", "lapses", "record", "record_figure")


def export_data(player: Player) -> dict[str, Any]:
    """A match in play is left out, since its judgement would help in the rest of it."""
    ended = player.performances.filter(ended_at__isnull=False).order_by("ended_at", "pk")
    return {
        "totals": Totals.objects.filter(player=player).values(*TOTALS).first(),
        "matches": ended.values(*OF_A_MATCH, match=F("seat__match")).iterator(),
    }
