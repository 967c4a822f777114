"""Whose identity at the provider is whose account, and how it stands in for a password."""

import time
from functools import wraps
from http import HTTPStatus
from typing import cast

from allauth.account import app_settings
from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext

from accounts.addresses import holder_of
from accounts.limits import ViewT
from accounts.models import User
from accounts.players import PlayerGoneError, lock_user
from accounts.refusals import RefusedError

CONFIRMED_AT = "provider_confirmed_at"  # A key of the session.


class ProviderError(RefusedError):
    """The message may name the provider as %(provider)s."""

    template = "accounts/provider/refused.html"
    status = HTTPStatus.FAILED_DEPENDENCY  # A proxy would replace the page of a 502 with its own.

    def __init__(self, message: str, status: HTTPStatus | None = None) -> None:
        super().__init__(message % {"provider": settings.OIDC_NAME}, status)


def links() -> QuerySet[SocialAccount]:
    """Under the issuer's address, since another issuer may give the same id to somebody else."""
    found: QuerySet[SocialAccount] = SocialAccount.objects.filter(provider=settings.OIDC_URL)
    return found


def is_linked(user: User) -> bool:
    return links().filter(user=user).exists()


@transaction.atomic
def link(user: User, uid: str) -> None:
    if not lock_user(user.pk):
        raise PlayerGoneError
    identity, _ = links().get_or_create(
        provider=settings.OIDC_URL, uid=uid, defaults={"user": user}
    )
    if identity.user_id != user.pk:
        message = gettext("That %(provider)s account is already linked to another player.")
        raise ProviderError(message, HTTPStatus.CONFLICT)
    links().filter(user=user).exclude(uid=uid).delete()


def unlink(user: User) -> None:
    if not user.has_usable_password():
        message = gettext("Choose a password first: %(provider)s is your only way in.")
        raise ProviderError(message, HTTPStatus.CONFLICT)
    links().filter(user=user).delete()


def require_own(user: User, uid: str) -> None:
    if not links().filter(user=user, uid=uid).exists():
        message = gettext("That is not the %(provider)s account that you linked.")
        raise ProviderError(message, HTTPStatus.FORBIDDEN)


def note_confirmed(request: HttpRequest) -> None:
    request.session[CONFIRMED_AT] = time.time()


def ways_to_confirm(user: User) -> dict[str, object]:
    """For a user with no password. Failing both of these, the operator can give them one."""
    return {
        "can_use_provider": is_linked(user),
        "can_use_mail": settings.EMAIL_ENABLED and holder_of(user.email) == user,
    }


def must_confirm(request: HttpRequest) -> bool:
    """Where others give their password again, a user with none must show it in another way."""
    user = request.user
    if not user.is_authenticated or user.has_usable_password():
        return False
    age = time.time() - request.session.get(CONFIRMED_AT, 0)
    return bool(age >= app_settings.REAUTHENTICATION_TIMEOUT)


def confirmation_required(view: ViewT) -> ViewT:
    """For a view whose own form asks for a password. Unlike allauth's, it holds up no form."""

    @wraps(view)
    def confirmed(request: HttpRequest) -> HttpResponseBase:
        if must_confirm(request):
            return redirect_to_login(request.path, "provider_confirm")
        return view(request)

    return cast("ViewT", confirmed)
