"""What the lower apps tell the leaderboard: a match ended, a guest signed in, a player left."""

from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import guest_claimed
from leaderboard import attempts
from leaderboard.boards import hiding
from leaderboard.leagues import membership
from matches.models import Occasion
from matches.signals import match_ended
from matches.state import MatchState


@receiver(match_ended)
def post_result(state: MatchState, **kwargs: Any) -> None:
    if state.match.occasion == Occasion.DAILY:
        attempts.record_result(state.match)


@receiver(guest_claimed)
def move_attempts_to_account(guest: Player, player: Player, **kwargs: Any) -> None:
    attempts.claim(guest, player)


@receiver(pre_delete, sender=Player)
def leave_boards_and_leagues(instance: Player, **kwargs: Any) -> None:
    if instance.user_id is not None:  # A guest is in neither.
        hiding.forget(instance)
        membership.leave_all(instance)
