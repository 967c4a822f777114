from typing import Any

from django.dispatch import receiver

from accounts.models import Player
from matches.signals import seats_handed_over


@receiver(seats_handed_over)
def move_puzzles_to_account(guest: Player, player: Player, **kwargs: Any) -> None:
    """Where both tried a puzzle, the account's go stands."""
    guest.solvings.exclude(puzzle__solvings__player=player).update(player=player)
    guest.puzzles.update(owner=player)
