"""The reading end of an event stream, with no thread of its own."""

import re
import socket
import time
from http import HTTPStatus
from urllib.parse import urlsplit

from benchmarks.rig.servers import LOOPBACK

DATA = re.compile(rb"^data: (\d+)$", re.MULTILINE)


class EventStream:
    """Connects to loopback only: to the URL's port, or else to `port`. Fails with OSError."""

    def __init__(self, url: str, port: int = 0) -> None:
        parts = urlsplit(url)
        self.socket = socket.create_connection((LOOPBACK, parts.port or port), timeout=5)
        self._unread = b""
        try:
            # In HTTP/1.0 the body comes as it is, and ends with the connection.
            self.socket.sendall(f"GET {parts.path} HTTP/1.0\r\nHost: {LOOPBACK}\r\n\r\n".encode())
            while b"\r\n\r\n" not in self._unread:
                self._receive()
            head, _, self._unread = self._unread.partition(b"\r\n\r\n")
            if (status := int(head.split()[1])) != HTTPStatus.OK:
                raise ConnectionRefusedError(f"status {status} where a stream was due")
        except OSError:
            self.close()
            raise

    def versions(self, seconds: float) -> list[int]:
        """The next to come, or none if that takes longer than this."""
        deadline = time.monotonic() + seconds
        while True:
            lines, _, self._unread = self._unread.rpartition(b"\n")
            if found := DATA.findall(lines):
                return [int(version) for version in found]
            self.socket.settimeout(max(deadline - time.monotonic(), 0.001))
            try:
                self._receive()
            except TimeoutError:
                return []

    def close(self) -> None:
        self.socket.close()

    def _receive(self) -> None:
        if not (received := self.socket.recv(4096)):
            raise ConnectionResetError("the stream has ended")
        self._unread += received
