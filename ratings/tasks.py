from celery import shared_task
from django.utils import timezone

from ratings.models import Lapse, Seeker
from ratings.pairing import leavers, seeking


@shared_task
def clear_queue() -> None:
    """Delete what no longer counts: seekers who were dropped, and old lapses."""
    now = timezone.now()
    Seeker.objects.filter(seen_at__lt=now - seeking.DROPPED_AFTER).delete()
    Lapse.objects.filter(at__lt=now - leavers.REMEMBERED).delete()
