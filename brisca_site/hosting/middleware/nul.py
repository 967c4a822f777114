"""PostgreSQL fails on a NUL in text, so none gets in by a URL or a cookie. Forms refuse theirs."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase

UNREADABLE = "\N{REPLACEMENT CHARACTER}"  # What Django makes of any other bad byte.


class ReplaceNulMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        request.path_info = request.path_info.replace("\0", UNREADABLE)
        query = request.META.get("QUERY_STRING", "")
        request.META["QUERY_STRING"] = query.replace("%00", "%EF%BF%BD")
        for name, value in request.COOKIES.items():
            request.COOKIES[name] = value.replace("\0", UNREADABLE)
        return self.get_response(request)
