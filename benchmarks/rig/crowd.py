"""Many people playing real matches over HTTP at a human pace, and a log of all they were told."""

import itertools
import random
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from http.client import HTTPException
from typing import Self

from benchmarks.rig.visitor import Reply, Table, UnexpectedReplyError, Visitor

LEVELS, GAMES = ("easy", "medium", "hard"), ("brisca", "briscola")
POLL_SECONDS = RETRY_SECONDS = 1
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


class Crowd:
    """Its players join over `ramp` seconds, and leave when the `with` block ends."""

    def __init__(self, port: int, solo: int, tables: int, think: float, ramp: float) -> None:
        self.port, self.think, self.size = port, think, solo + 2 * tables
        self.exchanges: list[Exchange] = []
        self.sent: set[SentMove] = set()
        self.acknowledged: list[SentMove] = []
        self.leaving = threading.Event()
        players = [Player(self, number) for number in range(self.size)]
        plays: list[Callable[[], None]] = [player.play_alone for player in players[:solo]]
        for host, friend in zip(players[solo::2], players[solo + 1 :: 2], strict=True):
            plays += [partial(host.play_with, friend), friend.play_when_invited]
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

    def play_with(self, friend: "Player") -> None:
        if not self.match:
            choices = {"game": self.chance.choice(GAMES), "players": 2, "nickname": "Host"}
            friend.invitation = table = self._post("start", "/tables/new/", **choices).location
            while (reply := self._ask("page", partial(self.visitor.get, table))).status == 200:
                self._wait(POLL_SECONDS)
            self.match = reply.location
        self._play(self.match, "live")

    def play_when_invited(self) -> None:
        while not (self.match or self.invitation):
            self._wait(POLL_SECONDS)
        if not self.match:
            self.match = self._post("start", f"{self.invitation}join/", nickname="Friend").location
            self.invitation = ""
        self._play(self.match, "live")

    def _play(self, match: str, kind: str) -> None:
        self.match = match
        table = Table.in_reply(self._ask("page", partial(self.visitor.get, match)))
        while not table.is_over:
            due = time.monotonic() + self.crowd.think * self.chance.uniform(0.5, 1.5)
            while table.poll and not table.is_over and (not table.moves or time.monotonic() < due):
                self._wait(POLL_SECONDS)
                reply = self._ask("poll", partial(self.visitor.get, table.poll, htmx=True))
                table = table if reply.status == 204 else Table.in_reply(reply)
            if table.moves:
                self._wait(due - time.monotonic())
                table = self._move(f"{kind} move", table)
            elif not table.is_over:
                raise UnexpectedReplyError("a table with no move and nobody to wait for")
        self.match = ""

    def _move(self, kind: str, table: Table) -> Table:
        sent = SentMove(self.match, table.ply, self.chance.choice(table.moves))
        self.crowd.sent.add(sent)
        reply = self._post(kind, f"{self.match}move/", htmx=True, ply=sent.ply, move=sent.move)
        if reply.status == 200:
            self.crowd.acknowledged.append(sent)
        return Table.in_reply(reply)

    def _post(self, kind: str, path: str, **fields: object) -> Reply:
        htmx = bool(fields.pop("htmx", False))
        return self._ask(kind, partial(self.visitor.post, path, htmx, **fields))

    def _ask(self, kind: str, request: Callable[[], Reply]) -> Reply:
        """As the table's script does: send the same request again until the site answers it."""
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
