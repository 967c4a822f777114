"""How a table of several people keeps up: what it listens to, what it polls, and its clock."""

import math
from dataclasses import dataclass

from django.core import signing
from django.urls import reverse
from django.utils.http import urlencode

from matches import clock, streams
from matches.models import Seat
from matches.state import MatchState
from matches.table import phrases, presence

TICKETS = signing.Signer(salt="matches.poll")


@dataclass(frozen=True)
class ClockShown:
    reading: clock.Reading
    is_mine: bool

    @property
    def move(self) -> int:
        return math.ceil(self.reading.move)

    @property
    def reserve(self) -> str:
        return "{}:{:02}".format(*divmod(math.ceil(self.reading.reserve), 60))


@dataclass(frozen=True)
class Feed:
    channel: str
    poll_url: str
    is_dispersed: bool
    changes_in: float | None  # The seconds until time alone changes the table, which sends no word.
    clock: ClockShown | None


def feed_for(state: MatchState, seat: Seat | None) -> Feed:
    """With no seat, a watcher's."""
    match, reading = state.match, clock.read(state)
    query: dict[str, str | int] = {"stamp": presence.stamp(state), "ply": match.ply}
    timers = [left for each in state.seats if (left := phrases.seconds_left(each))]
    if seat:
        query["ticket"] = TICKETS.sign(str(seat.pk))
    if reading:
        timers.append(reading.left)
    path = reverse("matches:poll" if seat else "matches:watch", args=[match.pk])
    return Feed(
        streams.channel_of("match", match.pk),
        f"{path}?{urlencode(query)}",
        presence.is_dispersed(match),
        min(timers, default=None),
        ClockShown(reading, seat is not None and reading.seat == seat.number) if reading else None,
    )
