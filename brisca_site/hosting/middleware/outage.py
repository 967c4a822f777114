"""Answering at once while the database is away."""

import threading
from collections.abc import Callable
from http import HTTPStatus

from django.db import connection
from django.http import HttpRequest, HttpResponseBase

from brisca_site.hosting.outages import unavailable


class OutageMiddleware:
    """After a 503 one request at a time waits for the database, so that the rest do not queue."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response
        self.database_is_away = False
        self.waiting = threading.Lock()

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if self.database_is_away:
            if not self.waiting.acquire(blocking=False):
                return unavailable()
            try:
                connection.ensure_connection()  # If it raises, that is a 503 too.
                self.database_is_away = False
            finally:
                self.waiting.release()
        response = self.get_response(request)
        if response.status_code == HTTPStatus.SERVICE_UNAVAILABLE:
            self.database_is_away = True
        return response
