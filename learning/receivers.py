from typing import Any

from django.db.models import QuerySet
from django.dispatch import receiver

from accounts.models import Player
from learning.puzzles.ratings import rated
from matches.signals import seats_handed_over


@receiver(seats_handed_over)
def move_puzzles_to_account(guest: Player, player: Player, **kwargs: Any) -> None:
    """Where both tried a puzzle, the account's go stands. Of two ratings, the better tried does."""
    min(rated(guest), rated(player), key=QuerySet.count).update(rating=None, change=0)
    guest.solvings.exclude(puzzle__solvings__player=player).update(player=player)
    guest.puzzles.update(owner=player)
