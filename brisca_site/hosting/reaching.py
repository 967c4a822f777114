"""Noting for the clocks that visitors are getting through."""

import time
from threading import Lock

from django.conf import settings
from django.db import Error
from django.http import HttpRequest


class VisitorLog:
    """One for each web process."""

    def __init__(self) -> None:
        self._one_at_a_time = Lock()  # So that a frozen database holds up only one thread more.
        self._due_at = 0.0
        self._was_down = True
        self._has_noted = False

    def note(self, request: HttpRequest) -> None:
        """A health check is no visitor: it may come from this side of a proxy that is down."""
        # This module is imported before the models can be.
        from matches import uptime
        from tournaments.online import waits

        is_visitor = not request.path.startswith(("/healthz", settings.STATIC_URL))
        # So that a new site has a record before its first clock starts.
        is_first_post = request.method == "POST" and not self._has_noted
        is_due = is_visitor and (is_first_post or time.monotonic() > self._due_at)
        if not (is_due and self._one_at_a_time.acquire(blocking=False)):
            return
        try:
            if is_first_post or uptime.is_needed() or waits.needs_uptime():
                uptime.note_reached(after_outage=self._was_down)
                self._has_noted = True
            self._was_down = False
        except Error:
            self._was_down = True  # The request fails too, and says why.
        finally:
            self._due_at = time.monotonic() + uptime.PRECISION.total_seconds()
            self._one_at_a_time.release()
