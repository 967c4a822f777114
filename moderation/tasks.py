from celery import shared_task
from django.utils import timezone

from moderation import actions


@shared_task
def end_suspensions() -> None:
    """So that profiles come back. Signing in does the same for whoever is quicker."""
    due = actions.unlifted_suspensions().filter(until__lte=timezone.now())
    for suspension in due.select_related("player"):
        actions.lift_if_due(suspension.player)
