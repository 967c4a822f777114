"""What the lower apps tell the leaderboard: a match ended, a guest signed in, a player left."""

from typing import Any

from django.dispatch import receiver

from accounts.models import Player
from leaderboard import attempts
from leaderboard.boards import hiding
from leaderboard.leagues import membership
from leaderboard.links import entering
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
