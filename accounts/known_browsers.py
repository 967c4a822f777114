"""A browser in which a member has signed in has its own allowance of wrong guesses.

So a stranger who uses up the allowance of a name does not lock its owner out.
"""

import secrets
from collections.abc import Iterable
from hashlib import sha256

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from accounts.models import KnownBrowser, User
from accounts.players import lock_user

COOKIE = "browser"
TO_SET = "BROWSER_COOKIE"  # A key of request.META.
STRANGERS = "strangers"
MOST = 20  # For one account, or whoever once had its password could hoard allowances.


@transaction.atomic
def remember(request: HttpRequest, user_id: int) -> None:
    if not lock_user(user_id):
        return
    token = request.COOKIES.get(COOKIE, "")
    if not KnownBrowser.objects.filter(digest=_digest(token)).exists():  # It may be made up.
        token = secrets.token_urlsafe(32)
    own = KnownBrowser.objects.filter(user=user_id)
    own.update_or_create(
        user_id=user_id, digest=_digest(token), defaults={"seen_at": timezone.now()}
    )
    own.exclude(pk__in=own.order_by("-seen_at", "-pk")[:MOST]).delete()
    request.META[TO_SET] = token


def known_here(request: HttpRequest, users: Iterable[User]) -> list[User]:
    """Those who have signed in with this browser, or are signed in now."""
    rows = KnownBrowser.objects.filter(digest=_digest(request.COOKIES.get(COOKIE, "")))
    known = {request.user.pk, *rows.values_list("user", flat=True)}
    return [user for user in users if user.pk in known]


def whose_guess(request: HttpRequest, users: Iterable[User]) -> str:
    """What a guess at these accounts is counted under. All strangers are one."""
    known = known_here(request, users)
    if not known:
        return STRANGERS
    if request.user.pk in {user.pk for user in known}:
        return f"session {request.session.session_key}"
    return f"browser {request.COOKIES[COOKIE]}"


class KnownBrowserMiddleware(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if token := request.META.get(TO_SET):
            response.set_cookie(
                COOKIE,
                token,
                max_age=settings.SESSION_COOKIE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response


def _digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()
