"""A form that is sent twice acts once, and both submissions get the answer of its success.

A browser throws away the answer to the first of two taps, cookies and all. So each page's forms
carry one random id, its submissions take turns, and the last redirect is kept for a minute.
"""

import pickle
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import add_never_cache_headers
from django.utils.crypto import salted_hmac

from accounts.sealing import seal, unseal

PAGE_ID_FIELD = "page_id"
PAGE_ID_GIVEN = "PAGE_ID"  # A key of request.META.
REMEMBERED_SECONDS = 60
LONGEST_TURN_SECONDS = 15  # After which the process that had the turn is taken for dead.
WAIT_SECONDS = 0.05


def page_id(request: HttpRequest) -> str:
    return str(request.META.setdefault(PAGE_ID_GIVEN, secrets.token_urlsafe(16)))


@dataclass(frozen=True)
class Success:
    submission: str
    response: HttpResponseBase
    # The browser's CSRF cookie, before and after. Or a stranger's page could post the stranger's
    # own sign-in again, and so give a visitor that session.
    browser: set[str]


class DoubleSubmitMiddleware:
    """Stands outside the session and CSRF middleware, which the first submission may have upset."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if page := _submitted_page(request):
            with _turn(f"turn:{_digest(page)}"):
                response = self._answer_once(request, page)
        else:
            response = self.get_response(request)
        if PAGE_ID_GIVEN in request.META:
            add_never_cache_headers(response)  # Going back to a form is no second tap.
        return response

    def _answer_once(self, request: HttpRequest, page: str) -> HttpResponseBase:
        submission, browser = _submission(request), request.COOKIES[settings.CSRF_COOKIE_NAME]
        earlier = _recall(page)
        if earlier is None or browser not in earlier.browser:
            response = self.get_response(request)
        elif earlier.submission == submission:
            return earlier.response
        else:
            response = self._answer_in_session_of(earlier.response, request)
        if response.status_code == HTTPStatus.FOUND:
            cookies = {browser, request.META.get("CSRF_COOKIE", browser)}
            _remember(page, Success(submission, response, cookies))
        return response

    def _answer_in_session_of(
        self, earlier: HttpResponseBase, request: HttpRequest
    ) -> HttpResponseBase:
        """The second tap hit another button: it is still the guest whom the first one made."""
        name = settings.SESSION_COOKIE_NAME
        if name not in earlier.cookies:
            return self.get_response(request)
        request.COOKIES[name] = earlier.cookies[name].value
        response = self.get_response(request)
        response.cookies.setdefault(name, earlier.cookies[name])
        return response


def _remember(page: str, success: Success) -> None:
    """Sealed with the page's id, which only the browser has: the answer may hold its cookies."""
    sealed = seal(pickle.dumps(success), page + settings.SECRET_KEY)
    cache.set(f"answer:{_digest(page)}", sealed, REMEMBERED_SECONDS)


def _recall(page: str) -> Success | None:
    data = unseal(cache.get(f"answer:{_digest(page)}", ""), page + settings.SECRET_KEY)
    return pickle.loads(data) if data else None


def _submitted_page(request: HttpRequest) -> str | None:
    """The table's script keeps every answer, and its moves name their ply, so it needs no guard."""
    browser = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
    if request.method != "POST" or "HTTP_HX_REQUEST" in request.META or not browser:
        return None
    if page := request.POST.get(PAGE_ID_FIELD):
        return page
    # A program sends no id, and means each request, except that nobody signs up twice.
    is_sign_up = request.path_info.endswith("/accounts/signup/")
    return f"{browser} {_submission(request)}" if is_sign_up else None


def _submission(request: HttpRequest) -> str:
    fields = sorted(field for field in request.POST.lists() if field[0] != "csrfmiddlewaretoken")
    return _digest(repr((request.path, fields)))


def _digest(text: str) -> str:
    return salted_hmac(__name__, text, algorithm="sha256").hexdigest()


@contextmanager
def _turn(key: str) -> Iterator[None]:
    deadline = time.monotonic() + LONGEST_TURN_SECONDS
    while not cache.add(key, True, LONGEST_TURN_SECONDS) and time.monotonic() < deadline:
        time.sleep(WAIT_SECONDS)
    try:
        yield
    finally:
        cache.delete(key)
