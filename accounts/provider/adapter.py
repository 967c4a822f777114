"""Where this site differs from the defaults of allauth's social accounts."""

import logging
import time
from enum import StrEnum, auto
from http import HTTPStatus
from typing import Any

from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from allauth.socialaccount.providers.base import AuthError
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import get_language, gettext

from accounts.models import User
from accounts.players import PlayerGoneError
from accounts.provider import links
from accounts.provider.calls import error_code, unusable
from accounts.provider.links import ProviderError
from accounts.provider.protocol import Provider
from accounts.provider.tokens import CLOCKS_DIFFER_SECONDS

logger = logging.getLogger(__name__)


class Errand(StrEnum):
    """Why somebody who is already signed in goes to the provider."""

    LINK = auto()
    CONFIRM = auto()


class UnconfirmedError(ProviderError):
    template = "accounts/provider/confirm.html"


def expired() -> ProviderError:
    message = gettext("This sign-in has expired, or began in another browser.")
    return ProviderError(message, HTTPStatus.BAD_REQUEST)


def _require_fresh_sign_in(user: User, state: dict[str, Any]) -> None:
    """A provider may let through whoever is at the browser, however it was asked."""
    signed_in_at, asked_at = state["signed_in_at"], state.get("asked_at", time.time())
    if signed_in_at is None:
        logger.warning("The sign-in provider confirmed nobody: it gave no usable auth_time")
        message = gettext("%(provider)s did not say when you signed in, so it cannot confirm you.")
    elif signed_in_at < asked_at - CLOCKS_DIFFER_SECONDS:
        logger.warning("The sign-in provider confirmed nobody: its auth_time is too old")
        message = gettext(
            "%(provider)s did not ask you to sign in. Sign out of %(provider)s, then try again."
        )
    else:
        return
    refusal = UnconfirmedError(message, HTTPStatus.FORBIDDEN)
    refusal.context = links.ways_to_confirm(user) | {
        "can_use_provider": signed_in_at is not None,
        "action": state["next"],
    }
    raise refusal


class ProviderAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def get_provider(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Provider:
        return Provider(request)

    def list_apps(self, *args: Any, **kwargs: Any) -> list[Any]:
        return []  # Or allauth's sign-in pages would look for some in the database.

    def generate_state_param(self, state: dict[str, Any]) -> str:
        """The callback has one address for every language, so the state brings that back."""
        return f"{get_language()}.{super().generate_state_param(state)}"

    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        sociallogin.token = None
        sociallogin.state["arrived_at"] = time.time()
        if not (errand := sociallogin.state["data"]):
            return
        if not request.user.is_authenticated:
            raise PlayerGoneError
        if errand == Errand.CONFIRM:
            links.require_own(request.user, sociallogin.account.uid)
            _require_fresh_sign_in(request.user, sociallogin.state)
            links.note_confirmed(request)
        else:
            links.link(request.user, sociallogin.account.uid)
            messages.success(request, gettext("The accounts are linked."))

    @transaction.atomic
    def save_user(self, *args: Any, **kwargs: Any) -> Any:
        """The account and its link, or neither."""
        return super().save_user(*args, **kwargs)

    def on_authentication_error(
        self, request: HttpRequest, provider: Provider, **details: Any
    ) -> None:
        if "state" not in details["extra_context"]:
            raise expired()
        if details["error"] == AuthError.CANCELLED:
            logger.info("The sign-in provider sent a visitor back with access_denied")
            message = gettext("The sign-in was cancelled or refused at %(provider)s.")
            refusal = ProviderError(message, HTTPStatus.FORBIDDEN)
        else:
            refusal = unusable(
                f"it sent the visitor back with {error_code(request.GET.get('error'))}"
            )
        refusal.context["next"] = details["extra_context"]["state"].get("next")
        raise refusal
