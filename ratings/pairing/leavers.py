"""Whoever keeps leaving strangers waiting waits longer to be paired."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from accounts.models import Player
from matches.models import Ending, Leaving, Seat
from matches.state import MatchState
from ratings.models import Lapse

REMEMBERED = timedelta(days=7)
FIRST_DELAY = timedelta(seconds=30)
MOST_DOUBLINGS = 4
KEPT_APART_FOR = timedelta(minutes=10)
LATEST_MATCHES = 20  # As many as could have been called off in that time.


def note_lapses(state: MatchState) -> None:
    if state.match.among_strangers:
        left = [seat.player for seat in state.people if seat.player and _has_left(seat)]
        Lapse.objects.bulk_create(Lapse(player=player) for player in left)


def hand_over(guest: Player, player: Player) -> None:
    guest.lapses.update(player=player)


def delay_for(player: Player) -> timedelta:
    """One lapse is forgiven: anybody's connection can drop."""
    lapses = player.lapses.filter(at__gt=timezone.now() - REMEMBERED).count()
    in_play = player.seats.filter(match__ended_at=None, match__among_strangers=True)
    lapses += in_play.filter(left=Leaving.OUT_OF_TIME).count()
    if lapses < 2:
        return timedelta()
    delay: timedelta = FIRST_DELAY * 2 ** min(lapses - 2, MOST_DOUBLINGS)
    return delay


def stood_up_with(player: Player) -> set[int | None]:
    """The ids of those who have just left this player waiting for a first move, or the reverse."""
    lately = timezone.now() - KEPT_APART_FOR
    latest = player.seats.order_by("-pk").values("pk")[:LATEST_MATCHES]
    own = Seat.objects.filter(
        pk__in=latest, match__ending=Ending.ABORTED, match__ended_at__gt=lately
    )
    never_came = Q(left=Leaving.OUT_OF_TIME)
    kept_waiting = Q(match__in=own.filter(never_came).values("match"))
    others = Seat.objects.filter(never_came | kept_waiting, match__in=own.values("match"))
    return set(others.exclude(player=player).values_list("player", flat=True))


def _has_left(seat: Seat) -> bool:
    """Resigning is no lapse, unless it called the match off."""
    return bool(seat.left) if seat.match.is_aborted else seat.has_forfeited
