"""Many people playing real matches over HTTP at a human pace, and a log of all they were told."""

import itertools
import math
import random
import threading
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from http.client import HTTPException
from typing import Self

from benchmarks.rig.feed import POLL_SECONDS, Cue, Feed
from benchmarks.rig.visitor import Reply, Table, UnexpectedReplyError, Visitor

LEVELS, GAMES = ("easy", "medium", "hard"), ("brisca", "briscola")
RETRY_SECONDS = 1
ANY_VERSION = -1
NO_REPLY = 0


@dataclass(frozen=True)
class Exchange:
    player: int
    kind: str
    at: float
    seconds: float
    status: int


@dataclass(frozen=True)
class SentMove:
    match: str
    ply: int
    move: str


@dataclass(frozen=True)
class Relay:
    """From somebody's tap until this player had the table that shows it."""

    player: int
    at: float
    seconds: float
    was_pushed: bool


class Crowd:
    """Its players join over `ramp` seconds, and leave when the `with` block ends.

    Guests play `solo` or at clocked `tables`. Members play the computer `rated`, or are `seekers`.
    """

    def __init__(
        self,
        port: int,
        think: float,
        ramp: float,
        *,
        solo: int,
        tables: int,
        rated: int = 0,
        seekers: int = 0,
    ) -> None:
        self.port, self.think, self.size = port, think, solo + 2 * tables + rated + seekers
        self.in_company = 2 * tables + seekers
        self.exchanges: list[Exchange] = []
        self.relays: list[Relay] = []
        self.taps: dict[tuple[str, int], tuple[Player, float]] = {}
        self.sent: set[SentMove] = set()
        self.acknowledged: list[SentMove] = []
        self.leaving = threading.Event()
        players = [Player(self, number) for number in range(self.size)]
        free = iter(players)
        plays: list[Callable[[], None]] = [next(free).play_alone for _ in range(solo)]
        for _ in range(tables):
            host, friend = next(free), next(free)
            plays += [partial(host.play_with, friend), friend.play_when_invited]
        plays += [next(free).play_rated for _ in range(rated)]
        plays += [next(free).play_a_stranger for _ in range(seekers)]
        self.threads = [
            threading.Thread(target=player.keep, args=(play, ramp), daemon=True)
            for player, play in zip(players, plays, strict=True)
        ]

    def __enter__(self) -> Self:
        for thread in self.threads:
            thread.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.leaving.set()
        for thread in self.threads:
            thread.join(60)


class Player:
    def __init__(self, crowd: Crowd, number: int) -> None:
        self.crowd, self.number, self.chance = crowd, number, random.Random(number)
        # From the range set aside for benchmarks. It is only ever a header's value.
        self.visitor = Visitor(crowd.port, f"198.18.{number // 250}.{number % 250 + 1}")
        self.invitation = ""
        self.match = ""
        self.is_member = False

    def keep(self, play: Callable[[], None], ramp: float) -> None:
        self._wait(self.chance.uniform(0, ramp))
        self._ask("page", partial(self.visitor.get, "/"))
        while True:
            try:
                play()
            except UnexpectedReplyError:
                self._note("unexpected reply", time.monotonic(), NO_REPLY)
                self._wait(RETRY_SECONDS)

    def play_alone(self) -> None:
        modes = list(itertools.product(LEVELS, GAMES, (2, 2, 2, 4)))
        level, game, players = modes[self.number * 7 % len(modes)]
        choices = {"level": level, "game": game, "players": players}
        self._play(self.match or self._post("start", "/matches/new/", **choices).location, level)

    def play_rated(self) -> None:
        self._become_member()
        level = LEVELS[self.number % len(LEVELS)]
        choices = {"level": level, "game": "briscola", "players": 2, "rated": "on"}
        self._play(self.match or self._post("start", "/matches/new/", **choices).location, level)

    def play_a_stranger(self) -> None:
        self._become_member()
        if not self.match:
            lobby = self._post("start", "/play/find/", game="briscola", players=2).location
            while (reply := self._ask("page", partial(self.visitor.get, lobby))).status == 200:
                self._wait(POLL_SECONDS)
            self.match = reply.location
        self._play(self.match, "live")

    def play_with(self, friend: "Player") -> None:
        if not self.match:
            choices = {"game": self.chance.choice(GAMES), "players": 2, "clocked": "on"}
            table = self._post("start", "/tables/new/", nickname="Host", **choices).location
            reply = self._ask("page", partial(self.visitor.get, table))
            friend.invitation = seats = table
            with closing(Feed(reply.stream_url, self.crowd.port)) as feed:
                while reply.status in (200, 204) and "HX-Refresh" not in reply.headers:
                    seats = reply.poll_url or seats
                    feed.wait(ANY_VERSION)
                    reply = self._ask("poll", partial(self.visitor.get, seats, htmx=True))
            self.match = self._ask("page", partial(self.visitor.get, table)).location
        self._play(self.match, "live")

    def play_when_invited(self) -> None:
        while not (self.match or self.invitation):
            self._wait(POLL_SECONDS)
        if not self.match:
            self.match = self._post("start", f"{self.invitation}join/", nickname="Friend").location
            self.invitation = ""
        self._play(self.match, "live")

    def _become_member(self) -> None:
        if not self.is_member:
            reply = self._ask("page", partial(self.visitor.sign_up, f"member{self.number}"))
            self.is_member = bool(reply.location)

    def _play(self, match: str, kind: str) -> None:
        self.match = match
        page = self._ask("page", partial(self.visitor.get, match))
        table = Table.in_reply(page)
        with closing(Feed(page.stream_url, self.crowd.port)) as feed:
            while not table.is_over:
                due = time.monotonic() + self.crowd.think * self.chance.uniform(0.5, 1.5)
                table = self._follow(table, feed, due)
                if table.moves:
                    self._wait(due - time.monotonic())
                    table = self._move(f"{kind} move", table)
                elif not table.is_over:
                    raise UnexpectedReplyError("a table with no move and nobody to wait for")
        self.match = ""

    def _follow(self, table: Table, feed: Feed, due: float) -> Table:
        """Keep a table of several people fresh, until there is a move to make and it is due."""
        while table.poll and not table.is_over:
            cue = feed.wait(table.version, until=due if table.moves else math.inf)
            if cue is None:
                break
            reply = self._ask("poll", partial(self.visitor.get, table.poll, htmx=True))
            if reply.status != 204:
                seen, table = table.ply, Table.in_reply(reply)
                self._note_relays(range(seen, table.ply), cue)
        return table

    def _note_relays(self, plies: range, cue: Cue) -> None:
        for ply in plies:
            mover, at = self.crowd.taps.pop((self.match, ply), (self, 0))
            if mover is not self:
                relay = Relay(self.number, at, time.monotonic() - at, cue is Cue.PUSH)
                self.crowd.relays.append(relay)

    def _move(self, kind: str, table: Table) -> Table:
        sent = SentMove(self.match, table.ply, self.chance.choice(table.moves))
        self.crowd.sent.add(sent)
        if table.poll and sent.move != "next":  # That one waits for the other player too.
            self.crowd.taps[self.match, sent.ply] = self, time.monotonic()
        reply = self._post(kind, f"{self.match}move/", htmx=True, ply=sent.ply, move=sent.move)
        if reply.status == 200:
            self.crowd.acknowledged.append(sent)
        return Table.in_reply(reply)

    def _post(self, kind: str, path: str, **fields: object) -> Reply:
        htmx = bool(fields.pop("htmx", False))
        return self._ask(kind, partial(self.visitor.post, path, htmx, **fields))

    def _ask(self, kind: str, request: Callable[[], Reply]) -> Reply:
        """As the table's script does: send the same request again until the site answers it."""
        self._wait(0)
        while True:
            started = time.monotonic()
            try:
                reply = request()
            except (OSError, HTTPException):
                self._note(kind, started, NO_REPLY)
            else:
                self._note(kind, started, reply.status)
                if reply.status < 500:
                    return reply
            self._wait(RETRY_SECONDS)

    def _note(self, kind: str, started: float, status: int) -> None:
        exchange = Exchange(self.number, kind, started, time.monotonic() - started, status)
        self.crowd.exchanges.append(exchange)

    def _wait(self, seconds: float) -> None:
        if self.crowd.leaving.wait(max(seconds, 0)):
            raise SystemExit  # Ends this thread only.
