"""A rated match against the computer: no help, one at a time, and lost if it is left."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Player
from games.bots import Level
from games.rules import Variant
from matches.models import Match, Seat, TimeControl
from matches.moves import current_state
from matches.starting import Terms, start_against_computer

OPEN_FOR = timedelta(days=1)


class AlreadyPlayingError(Exception):
    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self.match = match


def start_rated(player: Player, variant: Variant, level: Level) -> Match:
    """Raises `AlreadyPlayingError`."""
    for seat in _unfinished(player):
        current_state(seat.match_id)  # If it is overdue, that loss comes first.

    def check_it_is_the_only_one(match: Match) -> None:
        if other := _unfinished(player).exclude(match=match).first():
            raise AlreadyPlayingError(other.match)

    terms = Terms(
        rated=True,
        help_allowed=False,
        time_control=TimeControl.BY_DATE,
        deadline=timezone.now() + OPEN_FOR,
    )
    return start_against_computer(player, variant, level, terms, None, check_it_is_the_only_one)


def _unfinished(player: Player) -> QuerySet[Seat]:
    return player.seats.filter(won=None, match__rated=True).exclude(match__level="")
