"""Signing in replaces the session, while requests from other tabs still carry the old key."""

from hashlib import sha256

from django.conf import settings
from django.contrib.sessions import middleware
from django.contrib.sessions.backends import cached_db
from django.contrib.sessions.exceptions import SessionInterrupted
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse

IN_FLIGHT_SECONDS = 30


class SessionStore(cached_db.SessionStore):
    has_new_key = False

    def cycle_key(self) -> None:
        if self.session_key:
            cache.set(_note_on(self.session_key), True, IN_FLIGHT_SECONDS)
        super().cycle_key()
        self.has_new_key = True


def is_overtaken(request: HttpRequest) -> bool:
    """Whether another request has just replaced the session with which this one came."""
    key = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    if not key or getattr(request.session, "has_new_key", False):
        return False
    return _note_on(key) in cache


class SessionMiddleware(middleware.SessionMiddleware):
    """Django's would clear or overwrite the new cookie, and so sign the player out again."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        try:
            response = super().process_response(request, response)
        except SessionInterrupted:  # What was asked is done; only the old session is not saved.
            return response
        if settings.SESSION_COOKIE_NAME in response.cookies and is_overtaken(request):
            del response.cookies[settings.SESSION_COOKIE_NAME]
        return response


def _note_on(session_key: str) -> str:
    return f"session-replaced:{sha256(session_key.encode()).hexdigest()}"
