"""The cache that holds the rate limits when there is a Redis."""

import logging
import time
from collections.abc import Callable
from typing import Any

from django.core.cache import caches
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

logger = logging.getLogger(__name__)

RETRY_SECONDS = 5


def _falling_back(operation: str) -> Callable[..., Any]:
    def method(self: "RedisOrDatabaseCache", *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() >= self.retry_at:
            try:
                return getattr(RedisCache, operation)(self, *args, **kwargs)
            except RedisError as error:
                logger.warning("Redis is away, so the database stands in as cache: %s", error)
                type(self).retry_at = time.monotonic() + RETRY_SECONDS
        return getattr(caches["database"], operation)(*args, **kwargs)

    return method


class RedisOrDatabaseCache(RedisCache):
    """Redis; while that is away, the database, which all processes also share."""

    retry_at = 0.0  # On the class, because each thread has an instance of its own.

    add = _falling_back("add")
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
