"""A guest's figures join those of who they become."""

from accounts.models import Player
from learning.models import Backlog, Totals
from learning.strength import totals


def hand_over(guest: Player, player: Player) -> None:
    """After the seats. The matches fall into one order, but neither loses their longest run."""
    guest.performances.filter(seat__player=player).update(player=player)
    if latest := Backlog.objects.filter(player__in=[guest, player]).order_by("below").last():
        Backlog(player=player, below=latest.below).save()
    if brought := Totals.objects.filter(player=guest).first():
        own = totals.of_player(player.pk)
        longest = max(own.longest_run, brought.longest_run)
        totals.add(own, brought)
        totals.recount_runs(own)
        own.longest_run = max(own.longest_run, longest)
        own.save()
