"""Replacing a pooled connection that has died, before a request or a job relies on it.

Django's CONN_HEALTH_CHECKS asks the server every time, which is one of a move's four trips there.
"""

import select
import time
from typing import Any
from weakref import WeakKeyDictionary

import psycopg
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from django.dispatch import receiver

TRUSTED_SECONDS = 5

_trusted_until: WeakKeyDictionary[psycopg.Connection[Any], float] = WeakKeyDictionary()


@receiver(connection_created)  # With a pool, it is sent each time that a connection is lent.
def replace_if_dead(connection: BaseDatabaseWrapper, **kwargs: Any) -> None:
    pool = getattr(connection, "pool", None)
    if pool is None:
        return
    lent, now = connection.connection, time.monotonic()
    if now < _trusted_until.get(lent, now) and not _has_spoken(lent):
        return
    _trusted_until[lent] = now + TRUSTED_SECONDS
    if not connection.is_usable():
        connection.close()
        pool.check()  # Whatever ended this one has probably ended the rest.
        connection.connection = pool.getconn()


def _has_spoken(idle: psycopg.Connection[Any]) -> bool:
    """A server speaks unasked only to say goodbye. One that has vanished says nothing."""
    poller = select.poll()
    poller.register(idle.fileno(), select.POLLIN)
    return bool(poller.poll(0))
