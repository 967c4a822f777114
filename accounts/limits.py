"""Applying the limits in ACCOUNT_RATE_LIMITS, which django-allauth counts in the shared cache."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any, TypeVar, cast

from allauth.core import ratelimit
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string

ViewT = TypeVar("ViewT", bound=Callable[..., HttpResponseBase])

WINDOW_SECONDS = 60
FAILED_SIGN_IN_WINDOW_SECONDS = 300


def rate_limited(name: str) -> Callable[[ViewT], ViewT]:
    """Count the view's POSTs against the limit of this name."""
    if name not in settings.ACCOUNT_RATE_LIMITS:
        raise KeyError(f"no rate limit is named {name}")

    def decorate(view: ViewT) -> ViewT:
        @wraps(view)
        def limited(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            if request.method != "POST" or ratelimit.consume(
                request, action=name, key=_visitor(request)
            ):
                return view(request, *args, **kwargs)
            return too_many_requests(request)

        return cast("ViewT", limited)

    return decorate


def too_many_requests(request: HttpRequest, wait_seconds: int = WINDOW_SECONDS) -> HttpResponse:
    return HttpResponse(
        render_to_string("429.html", {"minutes": wait_seconds // 60}),
        status=HTTPStatus.TOO_MANY_REQUESTS,
        headers={"Retry-After": wait_seconds},
    )


def _visitor(request: HttpRequest) -> str:
    if request.user.is_authenticated:
        return f"user {request.user.pk}"
    # Before their first match a guest has no session, but whoever can POST has a CSRF secret.
    return f"guest {request.session.session_key or request.META.get('CSRF_COOKIE')}"
