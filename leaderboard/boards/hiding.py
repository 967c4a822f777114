"""Keeping a player off the boards, and what a deleted player leaves on them."""

from django.db import transaction

from accounts import players
from accounts.models import Player
from leaderboard import days
from leaderboard.boards import posting
from leaderboard.models import Attempt, HiddenPlayer, RecentDraws


@transaction.atomic
def hide(player: Player, reason: str = "", *, for_foresight: bool = False) -> HiddenPlayer:
    """Take them off every board, past ones too; those below move up. Their attempts stay."""
    _hold(player)
    why = {"reason": reason, "for_foresight": for_foresight}
    hidden, _ = HiddenPlayer.objects.get_or_create(player=player, defaults=why)
    posting.take_off(player.pk, posting.boards_showing(player.pk))
    return hidden


@transaction.atomic
def show(player: Player) -> None:
    """Put them back wherever they would have been, with what they played while hidden."""
    attempts = _hold(player)
    if HiddenPlayer.objects.filter(player=player).delete()[0]:
        posting.post_results(attempts)
        posting.add_to_totals([attempt for attempt in attempts if attempt.settled])
        RecentDraws.objects.filter(player=player).delete()  # Or they would hide them again.


def set_hidden_after_a_report(player: Player, *, is_hidden: bool) -> None:
    """Whoever was hidden for another cause stays so."""
    if is_hidden:
        hide(player, HiddenPlayer.AFTER_A_REPORT)
    elif HiddenPlayer.objects.filter(player=player, reason=HiddenPlayer.AFTER_A_REPORT).exists():
        show(player)


def forget(player: Player) -> None:
    """Leave the boards that are still running. Finished ones keep a line with no name."""
    _hold(player)
    # With no player left to hide, these would come back as a former player's.
    player.final_scores.filter(player__hidden__isnull=False).delete()
    running_from, showing = days.oldest_open_date(), posting.boards_showing(player.pk)
    running = [(period, contest) for period, contest in showing if period.last >= running_from]
    posting.take_off(player.pk, running)


def _hold(player: Player) -> list[Attempt]:
    """Stop this player's attempts from being started, finished or settled meanwhile."""
    players.lock([player.pk])
    return posting.locked(player.attempts.all())
