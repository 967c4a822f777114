from typing import Any

from django.dispatch import receiver

from accounts.models import Player
from matches.signals import match_ended, seats_handed_over
from matches.state import MatchState
from ratings.pairing import seeking
from ratings.pairing.leavers import note_lapses
from ratings.results import apply_result


@receiver(match_ended)
def rate_match(state: MatchState, **kwargs: Any) -> None:
    if state.match.rated and not state.match.is_aborted:
        apply_result(state)
    note_lapses(state)


@receiver(seats_handed_over)
def move_search_to_account(guest: Player, player: Player, **kwargs: Any) -> None:
    guest.lapses.update(player=player)
    seeking.hand_over(guest, player)
