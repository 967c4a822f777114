"""Where this site differs from django-allauth's defaults."""

from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailConfirmationHMAC
from allauth.core.exceptions import ImmediateHttpResponse
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts import mail
from accounts.addresses import holder_of
from accounts.limits import FAILED_SIGN_IN_WINDOW_SECONDS, too_many_requests
from accounts.models import NAME_TAKEN, User
from accounts.names import fold, normalise, validate_name, validate_visitors_name
from accounts.players import PlayerGoneError, lock_user
from accounts.provider.links import must_confirm
from accounts.redirects import is_local_path
from accounts.sharing import public_url
from accounts.signals import inactive_user_came

NO_SUCH_PLAYER = _("That name or email and that password do not go together.")


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "email_password_mismatch": NO_SUCH_PLAYER,
        "username_password_mismatch": NO_SUCH_PLAYER,
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        validate_name(username)
        validate_visitors_name(username)
        if not shallow and User.objects.named_like(username):
            raise ValidationError(NAME_TAKEN, "username_taken")
        return normalise(username)

    def pre_authenticate(self, request: HttpRequest, **credentials: Any) -> None:
        """After too many wrong passwords allauth would answer 200, with an error in the form."""
        try:
            super().pre_authenticate(request, **credentials)
        except ValidationError:
            refusal = too_many_requests(request, FAILED_SIGN_IN_WINDOW_SECONDS)
            raise ImmediateHttpResponse(refusal) from None

    def pre_login(self, request: HttpRequest, user: User, **kwargs: Any) -> Any:
        if not user.is_active:
            inactive_user_came.send(User, user=user)
        return super().pre_login(request, user, **kwargs)

    def add_message(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        """The page that follows a reset has the news as its heading."""
        route = request.resolver_match
        if not route or route.url_name != "account_reset_password_from_key":
            super().add_message(request, *args, **kwargs)

    def is_reauthentication_required(self, **kwargs: Any) -> bool:
        if not self.request.user.has_usable_password():
            return must_confirm(self.request)
        return bool(super().is_reauthentication_required(**kwargs))

    def get_reauthentication_methods(self, user: User) -> Any:
        if user.has_usable_password():
            return super().get_reauthentication_methods(user)
        url = reverse("provider_confirm" if settings.OIDC_URL else "account_set_password")
        return [{"id": "provider", "description": "", "url": url}]

    def is_safe_url(self, url: str) -> bool:
        """allauth's own check raises on an address that cannot be parsed."""
        return is_local_path(url)

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """With the password's hash, so that a new password ends a lock-out, whoever sets it.

        allauth's own key holds the Host header, whose port a guesser can vary.
        """
        login = fold(credentials.get("username", ""))
        user = holder_of(login) if "@" in login else User.objects.filter(folded_name=login).first()
        return f"{login} {user.password if user else ''}"

    @transaction.atomic
    def login(self, request: HttpRequest, user: User) -> None:
        """Signing in replaces the session: should claiming the guest fail, they keep theirs."""
        if not lock_user(user.pk):
            raise PlayerGoneError
        super().login(request, user)

    def send_confirmation_mail(
        self, request: HttpRequest, emailconfirmation: EmailConfirmationHMAC, signup: bool
    ) -> None:
        link = public_url(request, reverse("account_confirm_email", args=[emailconfirmation.key]))
        mail.send_confirmation(request, emailconfirmation.email_address, link)

    def get_reset_password_from_key_url(self, key: str) -> str:
        return public_url(self.request, urlsplit(super().get_reset_password_from_key_url(key)).path)

    def send_password_reset_mail(self, user: User, email: str, context: dict[str, Any]) -> None:
        mail.send_reset(self.request, email, context)
