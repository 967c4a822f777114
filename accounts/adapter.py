"""Where this site differs from django-allauth's defaults."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core.exceptions import ImmediateHttpResponse
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts import known_browsers
from accounts.backends import accounts_called, allowance
from accounts.higher_apps import steps
from accounts.limits import FAILED_SIGN_IN_WINDOW_SECONDS, too_many_requests
from accounts.models import NAME_TAKEN, Player, User
from accounts.names import normalise, validate_name, validate_visitors_name
from accounts.players import PlayerGoneError, find_player, lock, lock_user
from accounts.provider.links import must_confirm
from accounts.redirects import is_local_path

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

    def pre_login(self, request: HttpRequest, user: User, **kwargs: Any) -> None:
        """allauth would turn away an inactive member, who may still take or erase their data."""

    def post_login(self, request: HttpRequest, user: User, **kwargs: Any) -> Any:
        if not user.is_active:
            kwargs["redirect_url"] = reverse("account_inactive")
        return super().post_login(request, user, **kwargs)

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
        return [{"id": "provider", "description": "", "url": reverse("provider_confirm")}]

    def is_safe_url(self, url: str) -> bool:
        """allauth's own check raises on an address that cannot be parsed."""
        return is_local_path(url)

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """allauth's own key holds the Host header, whose port a guesser can vary.

        This hook is private, but no public one can give the try back when the password is right.
        """
        login = credentials.get("username", "")
        return allowance(login, known_browsers.whose_guess(request, accounts_called(login)))

    @transaction.atomic
    def login(self, request: HttpRequest, user: User) -> None:
        """Signing in replaces the session: should claiming the guest fail, they keep theirs."""
        if not lock_user(user.pk):
            raise PlayerGoneError
        guest, own = find_player(request), Player.objects.filter(user=user).first()
        if guest and own and guest.user_id is None:
            lock([guest.pk, own.pk])
            steps.check_may_sign_in(guest, own)
        super().login(request, user)
        known_browsers.remember(request, user.pk)

    def logout(self, request: HttpRequest) -> None:
        """A session can outlast the cookie that it was given on signing in."""
        if request.user.is_authenticated:
            known_browsers.remember(request, request.user.pk)
        super().logout(request)
