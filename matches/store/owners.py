"""Seats that change hands, when a guest signs in or a player leaves for good.

Raising the version makes a move under way start again.
"""

from uuid import UUID

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts import players
from accounts.models import Player
from matches import streams
from matches.models import Leaving, Match, Occasion, Seat, TimeControl
from matches.store.loading import MatchGoneError


def hand_over(guest: Player, player: Player) -> None:
    """Both are locked. Nobody holds two seats at a table: there the guest's is left to vacate."""
    _raise_versions(_lock(_matches_of(guest)))
    already_seated = Seat.objects.filter(match=OuterRef("match"), player=player)
    guest.seats.exclude(Exists(already_seated)).update(player=player)


def lock_with_matches(player: Player) -> None:
    players.lock([player.pk])
    _lock(_matches_of(player))


def vacate(player: Player) -> None:
    """Delete the matches that were this player's alone. In the rest the computer takes over."""
    matches = _matches_of(player)  # Locked by now, since the others may be leaving too.
    others = Seat.objects.filter(match=OuterRef("pk"), player__isnull=False).exclude(player=player)
    matches.exclude(Exists(others)).delete()
    _raise_versions(matches)
    # Nobody may look for days, so the job is called. It goes on, and works out the deadline again.
    matches.filter(ended_at=None, time_control=TimeControl.DAYS).update(deadline=timezone.now())
    player.seats.filter(match__ended_at=None, left="").update(stand_in=True, left=Leaving.ERASED)
    player.seats.update(player=None, nickname="", phrase="")


def turn_into_practice(matches: QuerySet[Match]) -> None:
    """Those still in play will count for nothing."""
    in_play = matches.filter(ended_at=None)
    in_play.update(occasion=Occasion.PRACTICE, counts=False, version=F("version") + 1)


def hold(match_id: UUID) -> None:
    """Keep a match from being deleted while a row that refers to it is written."""
    if not _lock(Match.objects.filter(pk=match_id)).exists():
        raise MatchGoneError


def _matches_of(player: Player) -> QuerySet[Match]:
    return Match.objects.filter(pk__in=player.seats.values("match"))


def _raise_versions(matches: QuerySet[Match]) -> None:
    matches.update(version=F("version") + 1)
    in_play = matches.filter(ended_at=None).alias(people=Count("seats", filter=Q(seats__level="")))
    for match_id, version in in_play.filter(people__gt=1).values_list("pk", "version"):
        streams.announce(streams.channel_of("match", match_id), version)


def _lock(matches: QuerySet[Match]) -> QuerySet[Match]:
    list(matches.select_for_update(no_key=True).order_by("pk").values_list("pk"))
    return matches
