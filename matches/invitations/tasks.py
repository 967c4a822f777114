from contextlib import suppress
from datetime import timedelta

from celery import shared_task
from django.db.models import Q
from django.utils import timezone

from matches import store
from matches.invitations import lobby
from matches.invitations.models import Invitation, Reservation, unexpired_at

KEPT_AFTER_EXPIRY = timedelta(days=1)  # So that a latecomer reads "expired", not "no longer here".


@shared_task
def sweep_tables() -> int:
    """Delete the invitations that lead to no match in play."""
    _withdraw_expired_rematches()
    old = Invitation.objects.exclude(unexpired_at(timezone.now() - KEPT_AFTER_EXPIRY))
    _, deleted = old.filter(Q(match=None) | Q(match__ended_at__isnull=False)).delete()
    return deleted.get(Invitation._meta.label, 0)


def _withdraw_expired_rematches() -> None:
    expired = Invitation.objects.filter(
        ~unexpired_at(timezone.now()),
        rematch_of__isnull=False,
        pk__in=Reservation.objects.values("invitation"),
    )
    for invitation in expired.select_related("rematch_of"):
        invitation.reservations.all().delete()
        with suppress(store.MatchGoneError):
            lobby.show_who_waits(invitation, invitation.rematch_of)
