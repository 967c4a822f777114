"""Making things happen at once, freely or in an order that the test chooses."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pkgutil import resolve_name
from threading import Barrier
from unittest.mock import patch

from django.db import connection

from benchmarks.rig.servers import wait_until


def all_at_once(calls):
    """Run each call in a thread with a connection of its own, and return their results."""
    barrier = Barrier(len(calls))

    def run(call):
        barrier.wait()
        try:
            return call()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


@contextmanager
def meanwhile(function, interruption):
    """The interruption precedes the first call of this function, named by its dotted path."""
    original, pending = resolve_name(function), [interruption]

    def interrupted(*args, **kwargs):
        if pending:
            pending.pop()()
        return original(*args, **kwargs)

    with patch(function, interrupted):
        yield
    assert not pending, f"{function} was never called"


@contextmanager
def alongside(function, rival):
    """At the first call of this function, run the rival in a thread until it ends or is blocked."""
    futures = []

    def run_rival():
        try:
            return rival()
        finally:
            connection.close()

    def let_it_run():
        futures.append(pool.submit(run_rival))
        # On SQLite a transaction blocks every other from its start.
        wait_until(lambda: connection.vendor == "sqlite" or futures[0].done() or _is_blocking())

    with ThreadPoolExecutor(1) as pool, meanwhile(function, let_it_run):
        yield futures
    futures[0].result()


def _is_blocking():
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))")
        return cursor.fetchone()
