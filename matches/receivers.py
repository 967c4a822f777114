"""What becomes of a player's matches when they sign in, or leave for good."""

from typing import Any

from django.db.models import Exists, F, OuterRef
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import guest_claimed
from matches import store
from matches.models import Match, Seat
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
    seats = Seat.objects.filter(player=guest)
    # A move under way was read with the guest in its seat: make it start again.
    in_play = seats.filter(won__isnull=True).values("match")
    Match.objects.filter(pk__in=in_play).update(version=F("version") + 1)
    # Nobody holds two seats at a table. The guest's is vacated when the guest is deleted.
    already_seated = Seat.objects.filter(match=OuterRef("match"), player=player)
    seats.exclude(Exists(already_seated)).update(player=player)
    for tally in guest.tallies.all():
        add_to_tally(player, tally)


@receiver(pre_delete, sender=Player)
def vacate_seats(instance: Player, **kwargs: Any) -> None:
    """Delete the matches that were this player's alone; other people's stay whole."""
    # Players before matches, in the order that a match's ending locks them.
    list(Player.objects.select_for_update(no_key=True).filter(pk=instance.pk).values_list("pk"))
    others = Seat.objects.filter(match=OuterRef("match"), player__isnull=False)
    shared = Exists(others.exclude(player=instance))
    seats = Seat.objects.filter(player=instance)
    Match.objects.filter(pk__in=seats.exclude(shared).values("match")).delete()
    for seat in seats.all():
        _vacate(seat)


def _vacate(seat: Seat) -> None:
    def change(state: MatchState) -> None:
        in_play = not state.match.is_over
        state.change_seat(seat.number, player=None, nickname="", phrase="", stand_in=in_play)

    store.update(MatchState.load(seat.match_id), change)
