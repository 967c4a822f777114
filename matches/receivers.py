"""What becomes of a player's matches when they sign in, or leave for good."""

from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import guest_claimed
from matches import store
from matches.signals import match_ended
from matches.state import MatchState
from matches.tallies import add_to_tally


@receiver(match_ended)
def retire_pointers(state: MatchState, **kwargs: Any) -> None:
    """Pointers are for a first match."""
    newcomers = [seat.player.pk for seat in state.people if seat.player and seat.player.pointers]
    if newcomers and state.match.points:
        Player.objects.filter(pk__in=newcomers).update(pointers=False)


@receiver(guest_claimed)
def move_matches_to_account(guest: Player, player: Player, **kwargs: Any) -> None:
    store.hand_over(guest, player)
    for tally in guest.tallies.all():
        add_to_tally(player, tally)


@receiver(pre_delete, sender=Player)
def vacate_seats(instance: Player, **kwargs: Any) -> None:
    store.vacate(instance)
