from typing import Any

from django.contrib.auth.management.commands import changepassword

from accounts.models import User
from accounts.names import fold


class Command(changepassword.Command):
    """Django's, for a name in any letter case."""

    def handle(self, *args: Any, **options: Any) -> str | None:
        if user := User.objects.filter(folded_name=fold(options["username"] or "")).first():
            options["username"] = user.username
        return super().handle(*args, **options)
