"""Noting for the clocks that visitors are getting through."""

import time
from contextlib import suppress
from http import HTTPStatus

from django.db import Error
from django.http import HttpRequest, HttpResponseBase

_noted_at = 0.0


def note_answer(request: HttpRequest, response: HttpResponseBase) -> None:
    """A health check is no visitor: it may come from this side of a proxy that is down."""
    from matches import uptime  # This module is imported before the models can be.

    global _noted_at
    is_due = time.monotonic() - _noted_at > uptime.PRECISION.total_seconds()
    is_served = response.status_code < HTTPStatus.INTERNAL_SERVER_ERROR
    if is_due and is_served and request.path != "/healthz":
        _noted_at = time.monotonic()
        with suppress(Error):  # The answer stands. The next request will say what is wrong.
            uptime.note_reached()
