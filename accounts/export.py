"""This app's part of a player's data. The password's hash and a guest's token stay secret."""

from typing import Any

from allauth.account.models import EmailAddress

from accounts.models import PREFERENCES, Player


def export_data(player: Player) -> dict[str, Any]:
    data = {
        "last_active_at": player.last_active_at,
        "preferences": {name: getattr(player, name) for name in PREFERENCES},
        "last_choices": player.last_choices,
    }
    if (user := player.user) is None:
        return data
    return {
        "name": user.username,
        "email": user.email,
        "addresses": list(EmailAddress.objects.filter(user=user).values("email", "verified")),
        "joined_at": user.date_joined,
        "signed_in_at": user.last_login,
        **data,
    }
