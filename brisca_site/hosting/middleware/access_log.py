"""An id and one log line for each request."""

import logging
import re
import secrets
import time
from collections.abc import Callable
from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from brisca_site.hosting.logs import request_id, route_of

logger = logging.getLogger("brisca.request")

WELL_FORMED_ID = re.compile(r"[\w-]{8,64}", re.ASCII)


class AccessLogMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        proxys_id = request.META.get("HTTP_X_REQUEST_ID", "")
        token = request_id.set(
            proxys_id if WELL_FORMED_ID.fullmatch(proxys_id) else secrets.token_hex(8)
        )
        started = time.perf_counter()
        try:
            response = self.get_response(request)
            response["X-Request-ID"] = request_id.get()
            logger.log(
                logging.DEBUG if _is_routine(request, response) else logging.INFO,
                "%.10s %s %d %.0f ms",
                request.method,
                route_of(request),
                response.status_code,
                (time.perf_counter() - started) * 1000,
            )
            return response
        finally:
            request_id.reset(token)


def _is_routine(request: HttpRequest, response: HttpResponseBase) -> bool:
    """Unchanged polls and static files would drown the rest."""
    is_static = request.path.startswith(settings.STATIC_URL)
    return is_static or response.status_code == HTTPStatus.NO_CONTENT
