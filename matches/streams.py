"""Telling open pages that something has changed, by way of the `events` process.

A message holds a channel and a number, and the page then fetches its own view. One that is lost
costs only time, since pages also poll.
"""

import logging
import socket
import time
from contextlib import suppress
from functools import cache, partial
from uuid import UUID

import redis
from django.conf import settings
from django.db import transaction
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils.crypto import constant_time_compare, salted_hmac

logger = logging.getLogger(__name__)

TOPIC = "brisca:events"
REDIS_RETRY_SECONDS = 5
HALF_A_CHANNEL = 16  # Hex digits.

_redis_is_away_until = 0.0


def channel_of(kind: str, key: UUID | int) -> str:
    """A name that nobody can guess and its signature, so that a stream needs no session."""
    name = _digest("name", f"{kind} {key}")
    return name + _digest("signature", name)


def is_genuine(channel: str) -> bool:
    name, signature = channel[:HALF_A_CHANNEL], channel[HALF_A_CHANNEL:]
    return constant_time_compare(signature, _digest("signature", name))


def stream_url(request: HttpRequest, channel: str) -> str:
    path = f"/events/{channel}/"
    if request.is_secure() or not settings.EVENTS_PORT:
        return path  # The proxy routes it.
    host, _port = split_domain_port(request.get_host())
    return f"http://{host}:{settings.EVENTS_PORT}{path}"


def announce(channel: str, version: int = 0) -> None:
    """Once the transaction has committed, so that whoever hears it can read the change."""
    transaction.on_commit(partial(_send, f"{channel} {version}".encode()))


def _digest(purpose: str, text: str) -> str:
    digest = salted_hmac(f"{__name__}.{purpose}", text, algorithm="sha256")
    return digest.hexdigest()[:HALF_A_CHANNEL]


def _send(message: bytes) -> None:
    if settings.REDIS_URL:
        _publish(message)
    elif settings.EVENTS_PORT:
        with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as sender:
            sender.sendto(message, ("127.0.0.1", settings.EVENTS_PORT))


def _publish(message: bytes) -> None:
    global _redis_is_away_until
    if time.monotonic() < _redis_is_away_until:
        return
    try:
        _client(settings.REDIS_URL).publish(TOPIC, message)
    except redis.RedisError as error:
        logger.warning("Redis is away, so pages find changes by polling: %s", error)
        _redis_is_away_until = time.monotonic() + REDIS_RETRY_SECONDS


@cache
def _client(url: str) -> redis.Redis:
    return redis.Redis.from_url(url, **settings.REDIS_TIMEOUTS)
