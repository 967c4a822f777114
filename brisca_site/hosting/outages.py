"""Telling an outage from a bug, and answering it with a page that needs no database."""

import sqlite3
import sys
import threading
from http import HTTPStatus

from django.db import InterfaceError, InternalError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views import defaults
from psycopg.errors import DiskFull, ReadOnlySqlTransaction

RETRY_SECONDS = 5
OUTAGE_STATES = ("08", "53", "57")  # PostgreSQL's classes: connection, resources, shutting down.

writes_in_doubt = threading.Event()  # From an outage until `healthz` has seen a write succeed.


def means_database_is_away(error: BaseException | None) -> bool:
    """As opposed to a fault in a query, for which the drivers raise the same exception."""
    if isinstance(error, InternalError):  # Hosted servers turn read-only when they are full.
        return isinstance(error.__cause__, ReadOnlySqlTransaction)
    if not isinstance(error, OperationalError | InterfaceError):
        return False
    if isinstance(error.__cause__, sqlite3.Error):
        return error.__cause__.sqlite_errorcode != sqlite3.SQLITE_ERROR
    state = getattr(error.__cause__, "sqlstate", None)
    return state is None or state.startswith(OUTAGE_STATES)


def means_disk_is_full(error: BaseException | None) -> bool:
    cause = getattr(error, "__cause__", None)
    sqlite_code = getattr(cause, "sqlite_errorcode", None)
    return isinstance(cause, DiskFull) or sqlite_code == sqlite3.SQLITE_FULL


def server_error(request: HttpRequest) -> HttpResponse:
    error = sys.exception()
    if means_database_is_away(error):
        writes_in_doubt.set()
        return unavailable(is_disk_full=means_disk_is_full(error))
    return defaults.server_error(request)


def unavailable(*, is_disk_full: bool = False) -> HttpResponse:
    return HttpResponse(
        render_to_string("503.html", {"is_disk_full": is_disk_full}),
        status=HTTPStatus.SERVICE_UNAVAILABLE,
        headers={"Retry-After": RETRY_SECONDS, "Cache-Control": "no-store"},
    )
