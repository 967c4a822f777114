"""A member of staff has one way in: the site's sign-in page, and their second factor after it."""

from functools import partial
from typing import Any

from allauth.mfa.models import Authenticator
from django.contrib import auth
from django.contrib.auth import middleware
from django.contrib.auth.models import AnonymousUser
from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import timezone
from django.utils.functional import SimpleLazyObject

PROVED_AT = "proved_at"  # A key of the session.


@receiver(user_logged_in)
def note_proof(request: HttpRequest, **kwargs: Any) -> None:
    request.session[PROVED_AT] = timezone.now().timestamp()


class AuthenticationMiddleware(middleware.AuthenticationMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        request.user = SimpleLazyObject(partial(_user_of, request))  # type: ignore[assignment]


def _user_of(request: HttpRequest) -> Any:
    user = auth.get_user(request)
    if (user.is_staff or user.is_superuser) and not _is_proved(request, user.pk):
        request.session.flush()
        return AnonymousUser()
    return user


def _is_proved(request: HttpRequest, user_id: int | None) -> bool:
    """Not by a session that is older than the second factor, and so never gave a code.

    Nor by one with no date: it is from when backups held every session's cookie.
    """
    if PROVED_AT not in request.session:
        return False
    apps = Authenticator.objects.filter(user=user_id, type=Authenticator.Type.TOTP)
    return all(app.created_at.timestamp() <= request.session[PROVED_AT] for app in apps)
