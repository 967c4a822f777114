"""Where this site differs from the defaults of allauth's social accounts."""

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

from accounts.players import PlayerGoneError
from accounts.provider import links
from accounts.provider.links import ProviderError
from accounts.provider.protocol import ImpatientSession, Provider, unusable_answer


class Errand(StrEnum):
    """Why somebody who is already signed in goes to the provider."""

    LINK = auto()
    CONFIRM = auto()


def expired() -> ProviderError:
    message = gettext("This sign-in has expired, or began in another browser.")
    return ProviderError(message, HTTPStatus.BAD_REQUEST)


class ProviderAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def get_provider(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Provider:
        return Provider(request)

    def list_apps(self, *args: Any, **kwargs: Any) -> list[Any]:
        return []  # Or allauth's sign-in pages would look for some in the database.

    def get_requests_session(self) -> ImpatientSession:
        return ImpatientSession()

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
            links.confirm(request, request.user, sociallogin.account.uid)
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
            message = gettext("The sign-in was cancelled or refused at %(provider)s.")
            refusal = ProviderError(message, HTTPStatus.FORBIDDEN)
        else:
            refusal = unusable_answer()
        refusal.context["next"] = details["extra_context"]["state"].get("next")
        raise refusal
