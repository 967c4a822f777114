"""This app's part of a player's data. No hash, token or second factor's secret is in it."""

from typing import Any

from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from allauth.socialaccount.models import SocialAccount

from accounts.models import PREFERENCES, CarryCode, Player


def export_data(player: Player) -> dict[str, Any]:
    data = {
        "last_active_at": player.last_active_at,
        "preferences": {name: getattr(player, name) for name in PREFERENCES},
        "last_choices": player.last_choices,
    }
    if (user := player.user) is None:
        return data | {"codes": list(CarryCode.objects.filter(player=player).values("expires_at"))}
    links = SocialAccount.objects.filter(user=user)
    factors = Authenticator.objects.filter(user=user)
    return {
        "name": user.username,
        "renamed_at": user.renamed_at,
        "email": user.email,
        "addresses": list(EmailAddress.objects.filter(user=user).values("email", "verified")),
        "sign_in_links": list(links.values("provider", "uid", "date_joined", "last_login")),
        "second_factors": list(factors.values("type", "created_at", "last_used_at")),
        "browsers": list(user.browsers.values("seen_at")),
        "joined_at": user.date_joined,
        "signed_in_at": user.last_login,
        **data,
    }
