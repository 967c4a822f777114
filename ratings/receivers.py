from typing import Any

from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import gathering_evidence, hiding_changed
from matches.signals import match_ended, seats_handed_over
from matches.state import MatchState
from ratings.pairing import seeking
from ratings.pairing.leavers import note_lapses
from ratings.people.following import change_profile
from ratings.results import apply_result


@receiver(match_ended)
def rate_match(state: MatchState, **kwargs: Any) -> None:
    if state.match.rated:
        apply_result(state)
    note_lapses(state)


@receiver(seats_handed_over)
def move_search_to_account(guest: Player, player: Player, **kwargs: Any) -> None:
    guest.lapses.update(player=player)
    seeking.hand_over(guest, player)


@receiver(hiding_changed)
def hide_or_show(player: Player, hidden: bool, **kwargs: Any) -> None:
    change_profile(player, is_hidden=hidden)


@receiver(gathering_evidence)
def tell_of_ratings(player: Player, **kwargs: Any) -> list[str]:
    return [f"Rated {each}: won {each.won} of {each.played}" for each in player.ratings.all()]
