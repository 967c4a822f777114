from typing import Any

from django.dispatch import receiver

from accounts.models import Player
from matches.signals import seats_handed_over


@receiver(seats_handed_over)
def move_reservations_to_account(guest: Player, player: Player, **kwargs: Any) -> None:
    guest.invitations.update(host=player)
    guest.invited_to.update(invitee=player)
    guest.reservations.exclude(invitation__reservations__player=player).update(player=player)
