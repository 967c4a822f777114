"""How long the computer's stored replies to a day's challenges are kept."""

from datetime import timedelta

from leaderboard import days
from leaderboard.models.days import BOOK_PREFIX
from matches.models import Reply

KEPT_FOR = timedelta(days=7)
BATCH = 5000


def sweep() -> None:
    """An attempt holds its own moves, so an old book would serve nothing but practice."""
    oldest_kept = days.today().date - KEPT_FOR
    old = Reply.objects.filter(
        book__startswith=BOOK_PREFIX,
        book__range=(BOOK_PREFIX, f"{BOOK_PREFIX}{oldest_kept}"),  # Lets the index serve.
    )
    while Reply.objects.filter(pk__in=old.values("pk")[:BATCH]).delete()[0]:
        pass
