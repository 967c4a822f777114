"""What a player's data download says of reports and blocks. It never tells who reported them."""

from typing import Any

from accounts.models import Player
from moderation.models import Action


def export_data(player: Player) -> dict[str, Any]:
    actions = player.actions.exclude(kind=Action.Kind.DISMISS)
    told = ("kind", "reason", "explanation", "old_name", "until", "taken_at", "undone_at")
    return {
        "reports_made": list(player.reports_made.values("name", "reason", "note", "made_at")),
        "blocked": list(player.blocks.values_list("name", flat=True)),
        "staff_actions": list(actions.values(*told)),
    }
