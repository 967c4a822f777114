"""How long the computer's stored replies to a challenge are kept."""

from datetime import timedelta

from accounts.costly_work import Checkpoint
from leaderboard import days
from leaderboard.models.challenges import DAILY_BOOKS, LINK_BOOKS
from matches.models import Reply

KEPT_FOR = timedelta(days=7)
BATCH = 5000


def sweep(checkpoint: Checkpoint) -> None:
    """An attempt holds its own moves, so an old book would serve nothing but practice."""
    oldest_kept = days.today().date - KEPT_FOR
    for prefix in (DAILY_BOOKS, LINK_BOOKS):
        old = Reply.objects.filter(
            book__startswith=prefix,
            book__range=(prefix, f"{prefix}{oldest_kept}"),  # Lets the index serve.
        )
        while Reply.objects.filter(pk__in=old.values("pk")[:BATCH]).delete()[0]:
            checkpoint()
