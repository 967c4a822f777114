"""Saying no with a page that explains why, from however deep in a request."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin


class RefusedError(Exception):
    """Nothing was changed. The message is for the player; a subclass's page gives a way on."""

    template = "site/refused.html"
    status = HTTPStatus.CONFLICT

    def __init__(self, message: str, status: HTTPStatus | None = None) -> None:
        super().__init__(message)
        self.status = status or self.status
        self.context: dict[str, object] = {}  # More for its page.


class MembersOnlyError(RefusedError):
    template = "accounts/members_only.html"
    status = HTTPStatus.FORBIDDEN


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return refusal_page(request, error) if isinstance(error, RefusedError) else None


def refusal_page(request: HttpRequest, error: RefusedError) -> HttpResponse:
    context = {"reason": str(error), **error.context}
    response = render(request, error.template, context, status=error.status)
    response["HX-Refresh"] = "true"  # A script that wanted a fragment shows the page instead.
    return response
