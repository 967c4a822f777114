"""Where messages come from. Each source keeps the hub open for as long as it can hear."""

import asyncio
import logging
import socket
import time
from typing import Any

from django.conf import settings
from redis.asyncio import Redis
from redis.asyncio.client import PubSub

from brisca_site.hosting.events.hub import Hub
from matches.streams import REDIS_RETRY_SECONDS, TOPIC

logger = logging.getLogger(__name__)

QUIET_SECONDS = 1  # Before a ping.
ANSWER_SECONDS = 2
RECONNECT_SECONDS = 0.5
DATAGRAM_BYTES = 128


async def listen(hub: Hub) -> None:
    has_failed = False
    while True:
        try:
            if settings.REDIS_URL:
                # After a failure, the web processes take this long to publish again.
                await _relay_redis(hub, opening_delay=REDIS_RETRY_SECONDS if has_failed else 0)
            else:
                await _relay_datagrams(hub)
        except Exception as error:  # Whatever it is, nothing else would start listening again.
            if hub.is_open or not has_failed:
                source = "Redis" if settings.REDIS_URL else "The UDP port"
                logger.warning("%s is away, so streams are refused: %s", source, error)
            has_failed = True
            hub.close()
        await asyncio.sleep(RECONNECT_SECONDS)


def datagram_socket(port: int) -> socket.socket:
    receiver = socket.socket(type=socket.SOCK_DGRAM)
    try:
        receiver.bind(("127.0.0.1", port))
    except OSError:
        receiver.close()
        raise
    return receiver


async def _relay_datagrams(hub: Hub) -> None:
    loop = asyncio.get_running_loop()
    with datagram_socket(settings.EVENTS_PORT) as receiver:
        receiver.setblocking(False)
        hub.open()
        while True:
            hub.deliver(await loop.sock_recv(receiver, DATAGRAM_BYTES))
            await asyncio.sleep(0)  # That call does not yield while datagrams are waiting.


async def _relay_redis(hub: Hub, opening_delay: float) -> None:
    client = Redis.from_url(settings.REDIS_URL, **settings.REDIS_TIMEOUTS)
    async with client, client.pubsub() as subscription:
        await subscription.subscribe(TOPIC)
        opens_at = time.monotonic() + opening_delay
        while True:
            message = await _next_message(subscription)
            if time.monotonic() >= opens_at:
                hub.open()
            if message["type"] == "message":
                hub.deliver(message["data"])


async def _next_message(subscription: PubSub) -> dict[str, Any]:
    """Or the answer to a ping, since a frozen Redis is as silent as an idle one."""
    message: dict[str, Any] | None = await subscription.get_message(timeout=QUIET_SECONDS)
    if message is None:
        await subscription.ping()
        message = await subscription.get_message(timeout=ANSWER_SECONDS)
    if message is None:
        raise TimeoutError("no answer to a ping")
    return message
