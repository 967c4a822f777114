"""What a player's data download says of their puzzles. It gives away no answer."""

from typing import Any

from accounts.models import Player


def export_data(player: Player) -> dict[str, Any]:
    tried = player.solvings.order_by("pk").values(
        "puzzle", "moves", "solved", "finished_at", "rating"
    )
    own = player.puzzles.order_by("match", "hand", "step").values("id", "match", "hand", "step")
    return {"tried": tried.iterator(), "from_your_matches": own.iterator()}
