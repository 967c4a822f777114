"""Clocks charge whoever really leaves, and nobody for an outage."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.client import HTTPException
from threading import Thread

from benchmarks.drill.audit import require
from benchmarks.rig.crowd import Crowd, SentMove
from benchmarks.rig.feed import POLL_SECONDS
from benchmarks.rig.servers import wait_until
from benchmarks.rig.visitor import Table, Visitor
from matches.clock import MOVE_SECONDS, RESERVE_SECONDS
from matches.models import Ending, Match, TimeControl
from matches.uptime import SILENCE

TIME_ALLOWED = MOVE_SECONDS + RESERVE_SECONDS


@contextmanager
def somebody_leaving(crowd: Crowd, excused: float) -> Iterator[None]:
    """Two members are paired and one leaves. The site is then down for at least `excused` s."""
    path, stayer = _pair_and_begin(crowd)
    watching = Thread(target=_watch_to_the_end, args=(stayer, path), daemon=True)
    watching.start()
    yield
    watching.join(TIME_ALLOWED)
    match = Match.objects.get(seats__player__user__username="leaver")
    require(match.ending == Ending.OUT_OF_TIME, f"the leaver's match ended as {match.ending!r}")
    winners = [seat.name for seat in match.seats.filter(won=True)]
    require(winners == ["stayer"], f"the leaver's match was won by {winners}")
    assert match.ended_at
    waited = (match.ended_at - match.moved_at).total_seconds()
    least = TIME_ALLOWED + excused - SILENCE.total_seconds()
    require(waited > least, f"the leaver lost after only {waited:.0f} s, outages included")
    print(f"The player who left lost on time after {waited:.0f} s, outages included")


def check_nobody_was_charged() -> None:
    matches = Match.objects.filter(time_control=TimeControl.LIVE).exclude(
        seats__player__user__username="leaver"
    )
    require(matches, "no clocked match was played")
    for match in matches:
        require(match.ending in ("", Ending.PLAYED_OUT), f"{match} ended as {match.ending!r}")
        charged = [left for left in match.reserves or () if left not in (None, RESERVE_SECONDS)]
        require(not charged, f"an outage cut the reserves of {match} to {match.reserves}")
    print(f"Every reserve is whole in the {len(matches)} clocked matches of those who stayed")


def _pair_and_begin(crowd: Crowd) -> tuple[str, Visitor]:
    """Until each has made a move, and it is the leaver's turn."""
    leaver, stayer = Visitor(crowd.port), Visitor(crowd.port)
    for name, visitor in {"leaver": leaver, "stayer": stayer}.items():
        visitor.sign_up(name)
        visitor.post("/play/find/", game="brisca", players=2)  # The crowd seeks the other game.
    for visitor in (leaver, stayer):
        path = wait_until(partial(_match_found_by, visitor), "two members to be paired")
    moved: set[Visitor] = set()
    while True:
        mover = leaver if Table.in_reply(leaver.get(path)).moves else stayer
        if mover is leaver and len(moved) == 2:
            return path, stayer
        table = Table.in_reply(mover.get(path))
        crowd.sent.add(SentMove(path, table.ply, table.moves[0]))
        mover.post(f"{path}move/", ply=table.ply, move=table.moves[0])
        moved.add(mover)


def _match_found_by(visitor: Visitor) -> str | None:
    time.sleep(POLL_SECONDS)
    return visitor.get("/play/").headers.get("Location")


def _watch_to_the_end(visitor: Visitor, path: str) -> None:
    while True:
        with suppress(OSError, HTTPException):
            if "result--match" in visitor.get(path).text:
                return
        time.sleep(POLL_SECONDS)
