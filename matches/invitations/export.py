"""What a player's data download says of the invitations at which they wait."""

from typing import Any

from accounts.models import Player


def export_data(player: Player) -> dict[str, Any]:
    return {
        "waiting_at": [
            {"table": str(each.invitation_id), "nickname": each.nickname}
            for each in player.reservations.all()
        ],
        "invited_to": [str(each.pk) for each in player.invited_to.all()],
    }
