"""Sessions, which are in the database alone, under a hash of their cookie and sealed with it.

So a copy of the database neither opens a session nor shows what is in it, and each outlives a
restore. Signing in replaces the session, while requests from other tabs still carry the old key.
"""

import json
import os
from hashlib import sha256
from typing import Any

from allauth.core.exceptions import ReauthenticationRequired
from django.conf import settings
from django.contrib.sessions import middleware
from django.contrib.sessions.backends import db
from django.contrib.sessions.exceptions import SessionInterrupted
from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.db import connection, transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from accounts.sealing import seal, unseal

IN_FLIGHT_SECONDS = 30
# By hand: every move reads it, and the ORM takes several times as long.
READ = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"


def row_key(cookie: str) -> str:
    return sha256(f"row {cookie}".encode()).hexdigest()[:40]  # As long as the column.


class SessionStore(db.SessionStore):
    has_new_key = False
    as_read: str | None = None  # The row's data, as this request last saw it.

    def encode(self, session_dict: dict[str, Any]) -> str:
        return seal(json.dumps(session_dict).encode(), str(self.session_key))

    def decode(self, session_data: bytes | str) -> dict[str, Any]:
        return dict(json.loads(unseal(str(session_data), str(self.session_key)) or "{}"))

    def load(self) -> dict[str, Any]:
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        with connection.cursor() as cursor:
            cursor.execute(READ, [row_key(str(self.session_key)), now])
            row = cursor.fetchone()
        if row is None:
            # Never adopt a key that a visitor made up. The public way, `flush`, would write.
            self._session_key = None
            return {}
        self.as_read = row[0]
        return self.decode(row[0])

    def exists(self, session_key: str) -> bool:
        return super().exists(row_key(session_key))

    def delete(self, session_key: str | None = None) -> None:
        if cookie := session_key or self.session_key:
            super().delete(row_key(cookie))

    def create_model_instance(self, data: dict[str, Any]) -> Any:
        row = super().create_model_instance(data)
        row.session_key, self.as_read = row_key(row.session_key), row.session_data
        return row

    @transaction.atomic
    def save(self, must_create: bool = False) -> None:
        if self.session_key and self.as_read and not must_create:
            rows = Session.objects.select_for_update().filter(pk=row_key(self.session_key))
            for row in rows.exclude(session_data=self.as_read):
                self._take_changes(self.decode(self.as_read), self.decode(row.session_data))
        super().save(must_create)

    def _take_changes(self, before: dict[str, Any], now: dict[str, Any]) -> None:
        """Those of a request that overlapped this one, such as a new guest's token."""
        for key in before.keys() | now.keys():
            if self.get(key) == before.get(key):
                if key in now:
                    self[key] = now[key]
                else:
                    self.pop(key, None)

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
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """Django's would clear or overwrite the new cookie, and so sign the player out again."""
        try:
            response = super().process_response(request, response)
        except SessionInterrupted:  # What was asked is done; only the old session is not saved.
            return response
        if settings.SESSION_COOKIE_NAME in response.cookies and is_overtaken(request):
            del response.cookies[settings.SESSION_COOKIE_NAME]
        return response


class HeldRequestMiddleware(MiddlewareMixin):
    """While it asks for the password, allauth keeps the request in the session, with its META.

    The web server has copied the environment into that, with every key and password of the site.
    """

    def process_exception(self, request: HttpRequest, error: Exception) -> None:
        if isinstance(error, ReauthenticationRequired):
            for name, value in os.environ.items():
                if request.META.get(name) == value:
                    del request.META[name]


def _note_on(session_key: str) -> str:
    return f"session-replaced:{row_key(session_key)}"
