"""Who is waiting for an opponent, and how many people are playing. Computers are never counted."""

import time
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Self

from django.db.models import Count, QuerySet
from django.utils import timezone

from accounts.blocks import kept_apart_from
from accounts.models import Player
from matches.invitations.lobby import hosts_waiting, still_open
from matches.invitations.models import Reservation
from matches.models import Seat
from ratings.models import Seeker
from ratings.pairing.leavers import delay_for
from ratings.pairing.seeking import waiting

NAMED = 5
PLAYING_IF_MOVED_WITHIN = timedelta(minutes=2)
OLDEST_MATCH_COUNTED = timedelta(days=7)  # Keeps the count from reading every match ever left.
A_CROWD = 100
CROWD_RECOUNTED_SECONDS = 15

_crowd = (0, 0.0)  # Its size, and until when that stands.


@dataclass(frozen=True)
class Hall:
    seekers: list[Seeker]  # Those who have waited longest.
    hosts: list[Reservation]  # Of public tables.
    waiting: int
    playing: int

    @property
    def has_people(self) -> bool:
        """One person playing may be the visitor."""
        return self.waiting > 0 or self.playing > 1

    def naming_at_most(self, count: int) -> Self:
        seekers = self.seekers[:count]
        return replace(self, seekers=seekers, hosts=self.hosts[: count - len(seekers)])


def hall_for(visitor: Player | None) -> Hall:
    """Of those who wait, it has each once, but not the visitor or anybody kept apart from them."""
    unseen = {visitor.pk, *kept_apart_from(visitor)} if visitor else set()
    seekers = waiting().exclude(player__in=unseen)
    seeking = seekers.count()
    named = seekers.select_related("player__user").order_by("ready_at")[:NAMED] if seeking else ()
    hosts = _hosts(unseen, seekers)
    is_held_back = bool(hosts and visitor and delay_for(visitor))
    offered = [] if is_held_back else hosts[:NAMED]
    return Hall(list(named), offered, seeking + len(hosts), people_playing())


def people_playing() -> int:
    """A few are counted afresh each time, since one more or less shows. A crowd is not."""
    global _crowd
    count, stands_until = _crowd
    if count < A_CROWD or time.monotonic() > stands_until:
        now = timezone.now()
        seats = Seat.objects.filter(
            stand_in=False,
            match__ended_at=None,
            match__started_at__gt=now - OLDEST_MATCH_COUNTED,
            match__moved_at__gt=now - PLAYING_IF_MOVED_WITHIN,
        )
        count = seats.aggregate(people=Count("player", distinct=True))["people"]
        _crowd = count, time.monotonic() + CROWD_RECOUNTED_SECONDS
    return count


def _hosts(unseen: set[int], seekers: QuerySet[Seeker]) -> list[Reservation]:
    if not still_open().filter(public=True).exists():  # Saves a sixth of the home page.
        return []
    tables = hosts_waiting().filter(invitation__public=True).exclude(player__in=unseen)
    tables = tables.exclude(player__in=seekers.values("player"))
    return list({host.player_id: host for host in tables}.values())
