"""Refusing an oversized request before any of it is read."""

from collections.abc import Callable
from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase

LONGEST_URL = 4096


class SizeLimitMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if len(request.path) + len(request.META.get("QUERY_STRING", "")) > LONGEST_URL:
            return _refuse(HTTPStatus.REQUEST_URI_TOO_LONG, "A URL", LONGEST_URL)
        largest = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        length = str(request.META.get("CONTENT_LENGTH", ""))
        if length.isdecimal() and float(length) > largest:
            return _refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "A request's body", largest)
        return self.get_response(request)


def _refuse(status: HTTPStatus, part: str, limit: int) -> HttpResponse:
    message = f"{part} may be at most {limit} bytes long.\n"
    return HttpResponse(message, status=status, content_type="text/plain")
