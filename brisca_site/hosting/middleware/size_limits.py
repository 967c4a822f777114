"""Refusing an oversized request before any of it is read."""

import re
from collections.abc import Callable
from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string
from django.utils import translation

from tournaments.entries.entry_list import LARGEST_LIST_KIB

LONGEST_URL = 4096
LIST_OF_ENTRIES = re.compile(r"(/\w\w)?/tournaments/[-0-9a-f]{36}/entries/")


class SizeLimitMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if len(request.path) + len(request.META.get("QUERY_STRING", "")) > LONGEST_URL:
            return _refuse(HTTPStatus.REQUEST_URI_TOO_LONG, "A URL", LONGEST_URL)
        stated = str(request.META.get("CONTENT_LENGTH", ""))
        length, largest = float(stated) if stated.isdecimal() else 0, settings.LARGEST_BODY
        if length > largest and not LIST_OF_ENTRIES.fullmatch(request.path_info):
            return _refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "A request's body", largest)
        if length > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return _refuse_the_list(request)
        return self.get_response(request)


def _refuse(status: HTTPStatus, part: str, limit: int) -> HttpResponse:
    message = f"{part} may be at most {limit} bytes long.\n"
    return HttpResponse(message, status=status, content_type="text/plain")


def _refuse_the_list(request: HttpRequest) -> HttpResponse:
    """Somebody may well paste too much, so this is a page in their language."""
    language = translation.get_language_from_path(request.path_info) or settings.LANGUAGE_CODE
    context = {"size": LARGEST_LIST_KIB, "back": request.path}
    with translation.override(language):
        page = render_to_string("tournaments/entries/too_long.html", context)
    return HttpResponse(page, status=HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
