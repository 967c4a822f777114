"""Whoever keeps leaving strangers waiting waits longer to be paired."""

from datetime import timedelta

from django.utils import timezone

from accounts.models import Player
from matches.models import Occasion
from matches.state import MatchState
from ratings.models import Lapse

REMEMBERED = timedelta(days=7)
FIRST_DELAY = timedelta(seconds=30)
MOST_DOUBLINGS = 4


def note_lapses(state: MatchState) -> None:
    if state.match.occasion == Occasion.STRANGERS:
        left = [seat.player for seat in state.people if seat.player and seat.has_forfeited]
        Lapse.objects.bulk_create(Lapse(player=player) for player in left)


def delay_for(player: Player) -> timedelta:
    """One lapse is forgiven: anybody's connection can drop."""
    lapses = player.lapses.filter(at__gt=timezone.now() - REMEMBERED).count()
    left_playing = player.seats.filter(won=None, stand_in=True, match__occasion=Occasion.STRANGERS)
    lapses += left_playing.count()
    if lapses < 2:
        return timedelta()
    delay: timedelta = FIRST_DELAY * 2 ** min(lapses - 2, MOST_DOUBLINGS)
    return delay
