from datetime import UTC, datetime

import pytest
from django.core.cache import cache, caches
from django.test import Client

from brisca_site.hosting.cache import RedisOrDatabaseCache
from brisca_site.tasks import clear_cache
from tests.support.forms import twin_of
from tests.support.people import client_of
from tests.support.races import all_at_once

pytestmark = pytest.mark.django_db

CROWD = 8


def start():
    fields = {"game": "brisca", "players": 2, "level": "easy"}
    return Client().post("/matches/new/", fields).status_code


@pytest.fixture
def clock(time_machine):
    time_machine.move_to(datetime(2026, 3, 14, 12, tzinfo=UTC), tick=False)
    return time_machine


@pytest.fixture
def on_redis(settings, redis_server, monkeypatch):
    monkeypatch.setattr(RedisOrDatabaseCache, "retry_at", 0)
    redis = {
        "BACKEND": "brisca_site.hosting.cache.RedisOrDatabaseCache",
        "LOCATION": redis_server.url,
        "OPTIONS": settings.REDIS_TIMEOUTS,
    }
    settings.CACHES = settings.CACHES | {"default": redis}


def test_add_yields_to_a_value_until_it_expires_and_set_never_does(clock):
    cache.set("lasting", "first", timeout=None)
    cache.set("lasting", "second", timeout=None)
    assert cache.add("brief", "first", timeout=10)
    clock.shift(9.5)
    assert not cache.add("brief", "second")
    clock.shift(0.5)
    assert cache.add("brief", "third")
    assert not cache.add("lasting", "third")
    assert cache.get_many(["brief", "lasting"]) == {"brief": "third", "lasting": "second"}


@pytest.mark.django_db(transaction=True)
def test_of_many_who_add_at_once_one_succeeds_even_over_an_expired_value(clock):
    for _ in range(5):
        assert all_at_once([lambda: cache.add("turn", True, timeout=10)] * CROWD).count(True) == 1
        clock.shift(11)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("has_redis", [False, True])
def test_a_crowd_at_one_address_is_refused_only_past_its_limit(
    request, limit, monkeypatch, has_redis
):
    if has_redis:
        request.getfixturevalue("on_redis")
    backend, locks_granted = type(caches["default"]), []
    add = backend.add

    def noting(*args, **kwargs):
        locks_granted.append(granted := add(*args, **kwargs))
        return granted

    monkeypatch.setattr(backend, "add", noting)
    limit(start_match=f"{CROWD - 1}/h/ip")
    assert sorted(all_at_once([start] * CROWD)) == [302] * (CROWD - 1) + [429]
    assert set(locks_granted) == {True}  # On a slow machine, a lock denied would become a 429.


def test_the_job_deletes_what_has_expired(clock):
    cache.set("expired", 1, timeout=5)
    cache.set("current", 1, timeout=60)
    clock.shift(6)
    assert (clear_cache(), clear_cache(), cache.get("current")) == (1, 0, 1)


def test_limits_are_counted_in_redis_and_in_the_database_while_it_is_away(
    limit, on_redis, redis_server
):
    limit(start_match="2/h/ip")
    assert [start() for _ in range(3)] == [302, 302, 429]

    redis_server.stop()
    assert [start() for _ in range(3)] == [302, 302, 429]

    redis_server.start()
    RedisOrDatabaseCache.retry_at = 0
    cache.set("where", "Redis")
    assert (cache.get("where"), caches["database"].get("where")) == ("Redis", None)


def test_a_frozen_redis_is_away_too(on_redis, redis_server):
    cache.set("where", "Redis")
    with redis_server.frozen():
        assert start() == 302
        assert cache.get("where") is None


def test_a_sign_out_made_while_redis_is_frozen_holds_at_once(on_redis, redis_server, member):
    client = client_of(member)
    copy = twin_of(client)
    assert copy.get("/profile/name/").status_code == 200
    with redis_server.frozen():
        client.post("/accounts/logout/")
    RedisOrDatabaseCache.retry_at = 0
    assert copy.get("/profile/name/").status_code == 302
