"""Telling the second click on Sign up from somebody else who wants the same name.

An account is known here by the microsecond at which it was made. That is fixed before it is
stored, so the note is there by the time a second request finds the name taken.
"""

from django.core.cache import cache
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from accounts.models import User
from accounts.names import normalise, validate_name

REMEMBERED_SECONDS = 60


def note_sign_up(request: HttpRequest, user: User) -> None:
    if "CSRF_COOKIE" in request.META:
        cache.set(_key(request, user), True, REMEMBERED_SECONDS)


def just_signed_up(request: HttpRequest, name: str) -> bool:
    """Whether this browser created the account of exactly this name within the last minute."""
    try:
        validate_name(name)
    except ValidationError:
        return False
    user = User.objects.filter(username=normalise(name)).first()
    return user is not None and "CSRF_COOKIE" in request.META and _key(request, user) in cache


def _key(request: HttpRequest, user: User) -> str:
    sign_up = f"{request.META['CSRF_COOKIE']} {user.date_joined.timestamp()}"
    return f"signed-up:{salted_hmac(__name__, sign_up, algorithm='sha256').hexdigest()}"
