"""The cache that all processes share, for rate limits, locks and answers to forms."""

import base64
import logging
import pickle
import time
from collections.abc import Callable
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from typing import Any

from django.core.cache import caches
from django.core.cache.backends import db
from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache
from django.core.cache.backends.redis import RedisCache
from django.db import connection
from django.utils import timezone
from redis import RedisError

logger = logging.getLogger(__name__)

RATE_LIMIT_LOCKS = "allauth:rl:*:lock"
LOCK_RETRY_SECONDS = 0.02
REDIS_RETRY_SECONDS = 5
NEVER = datetime(9999, 1, 1, tzinfo=UTC)


def _waiting_for_locks(add: Callable[..., bool]) -> Callable[..., bool]:
    """allauth answers 429 unless it gets a limit's lock within a second, which a crowd may not.

    So wait here until the lock is free, at the longest until it has expired.
    """

    def method(
        self: BaseCache, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: Any = None
    ) -> bool:
        deadline = time.monotonic() + (timeout if fnmatchcase(key, RATE_LIMIT_LOCKS) else 0)
        while True:
            is_last_try = time.monotonic() >= deadline
            if (added := add(self, key, value, timeout, version)) or is_last_try:
                return added
            time.sleep(LOCK_RETRY_SECONDS)

    return method


class DatabaseCache(db.DatabaseCache):
    """Writes in one statement. Django's lets two callers both `add` a key that has expired, and
    takes any failure, a full disk included, to mean that the key was there.
    """

    def __init__(self, table: str, params: dict[str, Any]) -> None:
        super().__init__(table, params)
        self.table = connection.ops.quote_name(table)

    def set(
        self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: Any = None
    ) -> None:
        self._write(key, value, timeout, version, over_expiry=NEVER)

    @_waiting_for_locks
    def add(self, key: str, value: Any, timeout: Any, version: Any) -> bool:
        return self._write(key, value, timeout, version, over_expiry=timezone.now())

    def delete_expired(self) -> int:
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        with connection.cursor() as cursor:
            cursor.execute(f"DELETE FROM {self.table} WHERE expires <= %s", [now])
            return int(cursor.rowcount)

    def _write(
        self, key: str, value: Any, timeout: Any, version: Any, over_expiry: datetime
    ) -> bool:
        """Store the value, unless the key holds one that outlives `over_expiry`."""
        ends = self.get_backend_timeout(timeout)
        expires = NEVER if ends is None else datetime.fromtimestamp(ends, UTC)
        with connection.cursor() as cursor:
            cursor.execute(
                f"INSERT INTO {self.table} AS entry (cache_key, value, expires) VALUES (%s, %s, %s)"
                " ON CONFLICT (cache_key) DO UPDATE"
                " SET value = excluded.value, expires = excluded.expires WHERE entry.expires <= %s",
                [
                    self.make_and_validate_key(key, version),
                    base64.b64encode(pickle.dumps(value)).decode(),
                    *map(connection.ops.adapt_datetimefield_value, (expires, over_expiry)),
                ],
            )
            return bool(cursor.rowcount)


def _falling_back(operation: str) -> Callable[..., Any]:
    def method(self: "RedisOrDatabaseCache", *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() >= self.retry_at:
            try:
                return getattr(RedisCache, operation)(self, *args, **kwargs)
            except RedisError as error:
                logger.warning("Redis is away, so the database stands in as cache: %s", error)
                RedisOrDatabaseCache.retry_at = time.monotonic() + REDIS_RETRY_SECONDS
        return getattr(caches["database"], operation)(*args, **kwargs)

    return method


class RedisOrDatabaseCache(RedisCache):
    """Redis; while that is away, the database, which all processes also share."""

    retry_at = 0.0  # On the class, because each thread has an instance of its own.

    add = _waiting_for_locks(_falling_back("add"))
    get = _falling_back("get")
    set = _falling_back("set")
    touch = _falling_back("touch")
    delete = _falling_back("delete")
    has_key = _falling_back("has_key")
    incr = _falling_back("incr")
    get_many = _falling_back("get_many")
    set_many = _falling_back("set_many")
    delete_many = _falling_back("delete_many")
    clear = _falling_back("clear")
