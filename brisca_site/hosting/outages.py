"""Error pages that need no session and no database."""

import sqlite3
import sys
from http import HTTPStatus

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views import defaults

RETRY_SECONDS = 5
OUTAGE_STATES = ("08", "53", "57")  # PostgreSQL's classes: connection, resources, shutting down.


def means_database_is_away(error: BaseException | None) -> bool:
    """As opposed to a fault in a query, for which the drivers raise the same exception."""
    if not isinstance(error, OperationalError | InterfaceError):
        return False
    if isinstance(error.__cause__, sqlite3.Error):
        return error.__cause__.sqlite_errorcode != sqlite3.SQLITE_ERROR
    state = getattr(error.__cause__, "sqlstate", None)
    return state is None or state.startswith(OUTAGE_STATES)


def server_error(request: HttpRequest) -> HttpResponse:
    if means_database_is_away(sys.exception()):
        return unavailable()
    return defaults.server_error(request)


def unavailable() -> HttpResponse:
    return HttpResponse(
        render_to_string("503.html"),
        status=HTTPStatus.SERVICE_UNAVAILABLE,
        headers={"Retry-After": RETRY_SECONDS, "Cache-Control": "no-store"},
    )
