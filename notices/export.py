from typing import Any

from django.db.models import Q

from accounts.addresses import holder_of
from accounts.models import Player
from notices.forms import WishesForm
from notices.models import Mail, Wishes

WISHES = (*WishesForm.Meta.fields, "language", "origin", "mailed_at", "told_of_day")


def export_data(player: Player) -> dict[str, Any]:
    told = player.notices.order_by("pk").values("kind", "subject", "data", "due_at", "is_read")
    pending = ("topic", "subject", "due_at")
    return {
        "told": list(told),
        "unsent_mail": _unsent_mail(player),
        "wishes": Wishes.objects.filter(player=player).values(*WISHES).first(),
        # Without their keys, which only the site has a use for.
        "browsers": list(player.subscriptions.order_by("pk").values("endpoint", "made_at")),
        "unsent_alerts": [*player.alerts.values(*pending), *player.dispatches.values(*pending)],
    }


def _unsent_mail(player: Player) -> list[Any]:
    """A reset only for the holder of its address: to anybody else it would show that none is."""
    if (user := player.user) is None:
        return []
    own = Q(kind=Mail.Kind.CONFIRMATION)
    if holder_of(user.email) == user:
        own |= Q(address=user.email)
    mails = user.mails.filter(own).order_by("pk")
    return list(mails.values("kind", "address", "state", "asked_at"))
