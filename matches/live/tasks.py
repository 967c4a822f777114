from datetime import timedelta

from celery import shared_task
from django.db.models import Q
from django.utils import timezone

from matches.live.models import OPEN_FOR, Table

# So that a latecomer reads "expired" rather than "no longer here".
KEPT_AFTER_EXPIRY = timedelta(days=1)


@shared_task
def sweep_tables() -> int:
    """Delete old invitations. One whose match is in play stays, as its link leads there."""
    old = Table.objects.filter(opened_at__lt=timezone.now() - OPEN_FOR - KEPT_AFTER_EXPIRY)
    _, deleted = old.filter(Q(match=None) | Q(match__ended_at__isnull=False)).delete()
    return deleted.get(Table._meta.label, 0)
