from typing import Any

from django.db.models import Q

from accounts.addresses import holder_of
from accounts.models import Player
from notices.models import Mail


def export_data(player: Player) -> dict[str, Any]:
    """A reset only for the holder of its address: to anybody else it would show that none is."""
    if (user := player.user) is None:
        return {"unsent_mail": []}
    own = Q(kind=Mail.Kind.CONFIRMATION)
    if holder_of(user.email) == user:
        own |= Q(address=user.email)
    mails = user.mails.filter(own).order_by("pk")
    return {"unsent_mail": list(mails.values("kind", "address", "state", "asked_at"))}
