"""Every rate limit on the site, counted by django-allauth in the cache that all processes share.

A rate is "count/window/per". The limit per address ("ip") leaves room for a classroom of forty
behind one router; the tighter one per visitor ("key", "user") stops one pupil from using it up.
"""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any, TypeVar, cast

from allauth.core import ratelimit
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string

ViewT = TypeVar("ViewT", bound=Callable[..., HttpResponseBase])

LIMITS = {
    # Taken by `rate_limited`.
    "start_match": "60/m/key,600/m/ip",
    "new_table": "20/m/key,200/m/ip",
    "join_table": "30/m/key,300/m/ip",
    "phrase": "20/m/key,800/m/ip",
    "hint": "60/m/key,1200/m/ip",
    "analysis": "10/m/key,200/m/ip",
    "export": "5/m/key,100/m/ip",
    "league": "30/m/key,300/m/ip",
    "password_check": "5/m/key,100/m/ip",
    "preferences": "60/m/key,600/m/ip",
    # Taken by allauth's own views. Here the key is the name or email address given.
    "signup": "200/m/ip",
    "login": "200/m/ip",
    "login_failed": "100/m/ip,10/5m/key",
    "reset_password": "100/m/ip,3/m/key",
    "reset_password_from_key": "100/m/ip",
    "change_password": "5/m/user",
    "reauthenticate": "5/m/user",
    "manage_email": "10/m/user",
    "confirm_email": "",  # It refuses in silence, and lets a stranger use up the owner's.
    # Taken by `accounts.mail`: for an account and its address, and for an address.
    "confirmation": "1/3m/key",
    "confirmations_to_address": "5/10m/key",
}
WINDOW_SECONDS = 60
FAILED_SIGN_IN_WINDOW_SECONDS = 300


def rate_limited(name: str) -> Callable[[ViewT], ViewT]:
    """Count the view's POSTs against the limit of this name."""
    if name not in LIMITS:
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
