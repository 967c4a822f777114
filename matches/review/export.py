"""What the review keeps about a player, for the download of their data."""

from dataclasses import asdict
from typing import Any

from accounts.models import Player
from matches.review.models import Accuracy


def export_data(player: Player) -> dict[str, Any]:
    accuracies = Accuracy.objects.filter(seat__player=player).order_by("seat")
    return {
        "accuracy": [
            {"match": str(match), "percent": round(percent, 1)}
            for match, percent in accuracies.values_list("seat__match", "percent")
        ],
        "cards_dealt": {tally.kind: asdict(tally.count) for tally in player.dealt.all()},
    }
