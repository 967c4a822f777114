"""Keeping costly work from holding up anything else, in a request and in a worker."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from threading import BoundedSemaphore
from typing import Any

from celery import Task
from django.core.cache import cache
from django.utils.translation import gettext

from accounts.refusals import RefusedError

CLAIM_SECONDS = 30  # After which the claimant is taken for dead.
SLICE_SECONDS = 3
NEXT_SLICE_EXPIRES_SECONDS = 10

# Work calls it between its steps, wherever it could stop and lose nothing.
Checkpoint = Callable[[], None]

_threads = BoundedSemaphore(2)  # Of a web process's eight, however much different work is wanted.


class BusyError(RefusedError):
    """Somebody else has the work, or this process has enough of it. Its page asks again."""

    template = "site/busy.html"
    status = HTTPStatus.ACCEPTED

    def __init__(self) -> None:
        super().__init__(gettext("The computer is working this out. It takes a second or two."))


class _SliceOverError(Exception):
    pass


@contextmanager
def claim(work: str) -> Iterator[None]:
    """Raises `BusyError` rather than wait. Look inside whether the work has just been done."""
    key = f"claim:{work}"
    if not _threads.acquire(blocking=False):
        raise BusyError
    try:
        if not cache.add(key, True, CLAIM_SECONDS):
            raise BusyError
        try:
            yield
        finally:
            cache.delete(key)
    finally:
        _threads.release()


@contextmanager
def one_slice(then: "Task[[], Any] | None" = None) -> Iterator[Checkpoint]:
    """Leaves the block at the first checkpoint after a few seconds, and sends `then` to go on."""
    ends_at = time.monotonic() + SLICE_SECONDS

    def checkpoint() -> None:
        if time.monotonic() >= ends_at:
            if then is not None:
                # It expires, or each run that beat sends meanwhile would add a chain of its own.
                then.apply_async(expires=NEXT_SLICE_EXPIRES_SECONDS)
            raise _SliceOverError

    with suppress(_SliceOverError):
        yield checkpoint


def never_stop() -> None:
    """The checkpoint of work that is to run to its end."""
