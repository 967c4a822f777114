from typing import Any

from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import guest_claimed


@receiver(guest_claimed)
def move_places_to_account(guest: Player, player: Player, **kwargs: Any) -> None:
    guest.hosted_tables.update(host=player)
    guest.places.exclude(table__places__player=player).update(player=player)
