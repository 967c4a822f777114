"""What the lower apps tell the leaderboard: a match ended, a guest signed in, a player left."""

from typing import Any

from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import gathering_evidence, hiding_changed
from leaderboard import attempts
from leaderboard.boards import hiding
from leaderboard.leagues import membership
from leaderboard.links import entering
from leaderboard.models import HiddenPlayer, RecentDraws
from matches.signals import match_ended, player_leaving, seats_handed_over
from matches.state import MatchState


@receiver(match_ended)
def post_result(state: MatchState, **kwargs: Any) -> None:
    attempts.record_result(state.match)


@receiver(seats_handed_over)
def move_attempts_to_account(guest: Player, player: Player, **kwargs: Any) -> None:
    attempts.claim(guest, player)


@receiver(player_leaving)
def leave_links_boards_and_leagues(player: Player, **kwargs: Any) -> None:
    entering.forget(player)
    if player.user_id is not None:  # A guest is in neither.
        hiding.forget(player)
        membership.leave_all(player)


@receiver(hiding_changed)
def hide_or_show(player: Player, hidden: bool, **kwargs: Any) -> None:
    """Whoever was hidden for another cause stays so."""
    if hidden:
        hiding.hide(player, HiddenPlayer.AFTER_A_REPORT)
    elif HiddenPlayer.objects.filter(player=player, reason=HiddenPlayer.AFTER_A_REPORT).exists():
        hiding.show(player)


@receiver(gathering_evidence)
def tell_of_foresight(player: Player, **kwargs: Any) -> list[str]:
    return [
        f"Daily draws: z = {draws.z:+.1f} over {len(draws.attempts)} attempts; honest is near 0"
        for draws in RecentDraws.objects.filter(player=player)
    ]
