"""When a page asks the site for news, as static/js/polling.js decides it."""

import math
import time
from enum import Enum, auto

from benchmarks.rig.event_stream import EventStream

POLL_SECONDS = 1
STREAMING_POLL_SECONDS = 8
RECONNECT_SECONDS = 3


class Cue(Enum):
    PUSH = auto()
    POLL = auto()


class Feed:
    """With no URL it only polls. Lines that come during a request wait in the socket."""

    def __init__(self, url: str | None, port: int) -> None:
        self.url, self.port = url, port
        self.stream: EventStream | None = None
        self.connects_at = 0.0

    def wait(self, version: int, until: float = math.inf) -> Cue | None:
        """Called as a request ends. Why another is due, or None if `until` comes first."""
        if self._connect():
            return Cue.POLL
        poll_at = time.monotonic() + (STREAMING_POLL_SECONDS if self.stream else POLL_SECONDS)
        while (seconds := min(until, poll_at) - time.monotonic()) > 0:
            if self.stream is None:
                time.sleep(seconds)
                continue
            try:
                if any(told > version for told in self.stream.versions(seconds)):
                    return Cue.PUSH
            except OSError:
                self.close()
                return Cue.POLL
        return Cue.POLL if poll_at < until else None

    def close(self) -> None:
        if self.stream:
            self.stream.close()
        self.stream, self.connects_at = None, time.monotonic() + RECONNECT_SECONDS

    def _connect(self) -> bool:
        if self.stream or not self.url or time.monotonic() < self.connects_at:
            return False
        try:
            self.stream = EventStream(self.url, self.port)
        except OSError:
            self.close()
        return self.stream is not None
