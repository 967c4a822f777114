"""Server-sent events in plain ASGI: no session, no database, and no thread for a stream."""

import asyncio
import re
import signal
from collections.abc import Awaitable, Callable, Mapping
from http import HTTPStatus
from typing import Any

from brisca_site.hosting.events import sources
from brisca_site.hosting.events.hub import CHANNEL, Hub, Stream
from brisca_site.hosting.events.visitors import visitor_of
from matches.streams import is_genuine

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

STREAM_PATH = re.compile(f"/events/({CHANNEL})/")
GREETING = b"retry: 3000\n\n"
COMMENT = b":\n\n"
COMMENT_SECONDS = 20  # So that proxies keep the connection, and a dead one is noticed.
# Granian queues without limit for a client that does not read. One that does will reconnect.
MOST_WRITES = 2000
HEADERS = [
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
    (b"x-content-type-options", b"nosniff"),
    (b"access-control-allow-origin", b"*"),  # Without a proxy, the page is on another port.
]


class Application:
    def __init__(self, hub: Hub) -> None:
        self.hub = hub

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._live(receive, send)
            return
        path = STREAM_PATH.fullmatch(scope["path"])
        if not (is_genuine(path[1]) if path else scope["path"] == "/healthz"):
            await _answer(send, HTTPStatus.NOT_FOUND)
        elif scope["method"] not in (["GET"] if path else ["GET", "HEAD"]):
            await _answer(send, HTTPStatus.METHOD_NOT_ALLOWED, (b"allow", b"GET"))
        elif not self.hub.has_room:
            await _answer(send, HTTPStatus.SERVICE_UNAVAILABLE, (b"retry-after", b"5"))
        elif path:
            await self._stream(path[1], scope, receive, send)
        else:
            await _answer(send, HTTPStatus.OK)

    async def _stream(self, channel: str, scope: Message, receive: Receive, send: Send) -> None:
        hops = b",".join(value for name, value in scope["headers"] if name == b"x-forwarded-for")
        visitor = visitor_of(scope["client"][0], hops.decode("latin-1"), channel)
        if self.hub.has_had_their_share(visitor):
            await _answer(send, HTTPStatus.TOO_MANY_REQUESTS, (b"retry-after", b"30"))
        else:
            with self.hub.stream(channel, visitor) as stream:
                await _serve(stream, receive, send)

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        listening = asyncio.create_task(sources.listen(self.hub))
        listening.add_done_callback(lambda _: self.hub.close())
        # Granian tells of a shutdown only once every response has ended. Its own handler still
        # runs, since the loop hears of a signal through a pipe.
        loop = asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(listening.cancel))
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await send({"type": "lifespan.shutdown.complete"})


async def _serve(stream: Stream, receive: Receive, send: Send) -> None:
    watching = asyncio.create_task(_end_on_disconnect(stream, receive))
    try:
        await _start(send, HTTPStatus.OK, (b"content-type", b"text/event-stream"))
        text = GREETING
        for _ in range(MOST_WRITES):
            await send({"type": "http.response.body", "body": text, "more_body": True})
            versions = [] if stream.has_ended else await stream.versions(COMMENT_SECONDS)
            text = b"".join(b"data: %d\n\n" % version for version in versions) or COMMENT
            if stream.has_ended:
                break
        await send({"type": "http.response.body", "body": text})
    finally:
        watching.cancel()


async def _end_on_disconnect(stream: Stream, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    stream.end()


async def _answer(send: Send, status: HTTPStatus, *headers: tuple[bytes, bytes]) -> None:
    await _start(send, status, (b"content-type", b"text/plain"), *headers)
    await send({"type": "http.response.body", "body": f"{status.phrase}\n".encode()})


async def _start(send: Send, status: HTTPStatus, *headers: tuple[bytes, bytes]) -> None:
    await send(
        {"type": "http.response.start", "status": status.value, "headers": [*HEADERS, *headers]}
    )
