"""Log lines carry the request's id and its route, never its URL.

A URL may hold a password reset key or an invitation, in its path or in its query.
"""

import logging
from contextvars import ContextVar

from django.http import HttpRequest

from brisca_site.hosting.outages import means_database_is_away

request_id: ContextVar[str] = ContextVar("request_id", default="-")


def route_of(request: HttpRequest) -> str:
    return f"/{request.resolver_match.route}" if request.resolver_match else "(no route)"


class RequestFilter(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        record.request_id = request_id.get()
        request = getattr(record, "request", None)
        if isinstance(request, HttpRequest) and isinstance(record.args, tuple):
            # Django passes the path as an argument, escaped.
            path = request.path.encode("unicode_escape").decode()
            record.args = tuple(route_of(request) if arg == path else arg for arg in record.args)
        error = record.exc_info[1] if record.exc_info else None
        if means_database_is_away(error):
            cause = str(error).partition("\n")[0]
            record.msg, record.args = "%s: %s", (record.getMessage(), cause)
            record.exc_info = record.exc_text = None
        elif record.name.startswith("django.security"):
            record.exc_info = record.exc_text = None  # The visitor's fault, not the code's.
            record.msg = str(record.msg).replace(" ALLOWED_HOSTS", " BRISCA_ALLOWED_HOSTS")
        return True
