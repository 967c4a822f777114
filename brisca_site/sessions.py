"""Django's database sessions, read without the ORM, which cost a tenth of every move."""

from typing import Any

from django.contrib.sessions.backends import db
from django.utils import timezone

from matches.prepared import database, rows_of

READ = """
    SELECT session_data FROM django_session WHERE session_key = %(key)s AND expire_date > %(now)s
"""


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        now = database().ops.adapt_datetimefield_value(timezone.now())
        rows = rows_of(READ, {"key": self.session_key, "now": now})
        # For a key that is unknown or expired, Django's own path also forgets the key.
        return self.decode(rows[0][0]) if rows else super().load()
