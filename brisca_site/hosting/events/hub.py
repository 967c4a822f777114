"""The open streams, by channel."""

import asyncio
import re
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from brisca_site.hosting.events.visitors import Visitor

CHANNEL = "[0-9a-f]{32}"
MESSAGE = re.compile(rf"({CHANNEL}) (\d{{1,18}})".encode())
MOST_UNSENT = 16  # The oldest are dropped: a page needs only the newest.


class Stream:
    def __init__(self) -> None:
        self.has_ended = False
        self._unsent: deque[int] = deque(maxlen=MOST_UNSENT)
        self._stirred = asyncio.Event()

    def tell(self, version: int) -> None:
        self._unsent.append(version)
        self._stirred.set()

    def end(self) -> None:
        self.has_ended = True
        self._stirred.set()

    async def versions(self, seconds: float) -> list[int]:
        """Those told since the last call, waiting this long for one."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._stirred.wait()
        self._stirred.clear()
        versions = list(self._unsent)
        self._unsent.clear()
        return versions


class Hub:
    """Open only while messages can reach it: a page with no stream polls, and misses nothing."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.size = 0
        self.is_open = False
        self._streams: dict[str, set[Stream]] = {}
        self._held: Counter[str] = Counter()  # By visitor.

    @property
    def has_room(self) -> bool:
        return self.is_open and self.size < self.capacity

    def has_had_their_share(self, visitor: Visitor) -> bool:
        return self._held[visitor.name] >= min(visitor.most_streams, self.capacity // 2)

    def open(self) -> None:
        self.is_open = True

    def close(self) -> None:
        self.is_open = False
        for streams in self._streams.values():
            for stream in streams:
                stream.end()

    def deliver(self, message: bytes) -> None:
        if parts := MESSAGE.fullmatch(message):
            for stream in self._streams.get(parts[1].decode(), ()):
                stream.tell(int(parts[2]))

    @contextmanager
    def stream(self, channel: str, visitor: Visitor) -> Iterator[Stream]:
        stream, streams = Stream(), self._streams.setdefault(channel, set())
        streams.add(stream)
        self.size += 1
        self._held[visitor.name] += 1
        try:
            yield stream
        finally:
            self.size -= 1
            self._held[visitor.name] -= 1
            if not self._held[visitor.name]:
                del self._held[visitor.name]
            streams.remove(stream)
            if not streams:
                del self._streams[channel]
