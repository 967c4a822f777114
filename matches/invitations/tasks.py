import logging
from contextlib import suppress
from datetime import timedelta

from celery import shared_task
from django.db.models import Count, Q
from django.utils import timezone

from matches import store
from matches.invitations import lobby
from matches.invitations.models import OPEN_FOR, Invitation, Reservation
from matches.models import Match
from matches.state import MatchState

logger = logging.getLogger(__name__)

KEPT_AFTER_EXPIRY = timedelta(days=1)  # So that a latecomer reads "expired", not "no longer here".
ABANDONED_AFTER = timedelta(days=7)


@shared_task
def sweep_tables() -> int:
    """End abandoned matches, and delete the invitations that lead to no match in play."""
    _end_abandoned_matches()
    _withdraw_expired_rematches()
    old = Invitation.objects.filter(opened_at__lt=timezone.now() - OPEN_FOR - KEPT_AFTER_EXPIRY)
    _, deleted = old.filter(Q(match=None) | Q(match__ended_at__isnull=False)).delete()
    return deleted.get(Invitation._meta.label, 0)


def _end_abandoned_matches() -> None:
    """Only those between people: the computer waits for ever."""
    now = timezone.now()

    def end(state: MatchState) -> None:
        if not state.match.is_over and state.match.moved_at < now - ABANDONED_AFTER:
            state.run_out_of_time(now)

    idle = Match.objects.filter(
        invitation__isnull=False, ended_at=None, moved_at__lt=now - ABANDONED_AFTER
    )
    between_people = idle.alias(people=Count("seats", filter=Q(seats__level=""))).filter(
        people__gt=1
    )
    for match_id in between_people.values_list("pk", flat=True):
        try:
            with suppress(store.MatchGoneError):
                store.update(store.load(match_id), end)
        except Exception:
            logger.exception("Could not close match %s", match_id)


def _withdraw_expired_rematches() -> None:
    expired = Invitation.objects.filter(
        opened_at__lt=timezone.now() - OPEN_FOR,
        rematch_of__isnull=False,
        pk__in=Reservation.objects.values("invitation"),
    )
    for invitation in expired.select_related("rematch_of"):
        invitation.reservations.all().delete()
        with suppress(store.MatchGoneError):
            lobby.show_who_waits(invitation, invitation.rematch_of)
