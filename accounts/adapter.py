"""Where this site differs from django-allauth's defaults."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import context as allauth_context
from allauth.core.exceptions import ImmediateHttpResponse
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.limits import FAILED_SIGN_IN_WINDOW_SECONDS, too_many_requests
from accounts.models import NAME_TAKEN, User
from accounts.names import fold, normalise, validate_name
from accounts.redirects import is_local_path

logger = logging.getLogger(__name__)

MAIL_SENT = "account/messages/email_confirmation_sent.txt"
MAIL_FAILED = "mail_failed"  # A key of request.META.
NO_SUCH_PLAYER = _("That name or email and that password do not go together.")


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "email_password_mismatch": NO_SUCH_PLAYER,
        "username_password_mismatch": NO_SUCH_PLAYER,
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        validate_name(username)
        if not shallow and User.objects.filter(folded_name=fold(username)).exists():
            raise ValidationError(NAME_TAKEN, "username_taken")
        return normalise(username)

    def pre_authenticate(self, request: HttpRequest, **credentials: Any) -> None:
        """After too many wrong passwords allauth would answer 200, with an error in the form."""
        try:
            super().pre_authenticate(request, **credentials)
        except ValidationError:
            refusal = too_many_requests(request, FAILED_SIGN_IN_WINDOW_SECONDS)
            raise ImmediateHttpResponse(refusal) from None

    def is_safe_url(self, url: str) -> bool:
        """allauth's own check raises on an address that cannot be parsed."""
        return is_local_path(url)

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """allauth's own key holds the Host header, whose port a guesser can vary."""
        return fold(credentials.get("email") or credentials.get("username") or "")

    @transaction.atomic
    def login(self, request: HttpRequest, user: User) -> None:
        """Signing in replaces the session: should claiming the guest fail, they keep theirs."""
        super().login(request, user)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        if not settings.EMAIL_ENABLED:
            return
        try:
            super().send_mail(template_prefix, email, context)
        except OSError as error:
            # Only its kind: an SMTP error's text can quote the address.
            logger.error("Could not send %s: %s", template_prefix, type(error).__name__)
            request = allauth_context.request
            request.META[MAIL_FAILED] = True
            messages.error(request, gettext("The email could not be sent. Please try again later."))

    def add_message(
        self,
        request: HttpRequest,
        level: int,
        message_template: str | None = None,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        """Never say that a mail is on its way when none is."""
        if message_template != MAIL_SENT or mail_went_out(request):
            super().add_message(request, level, message_template, *args, **kwargs)


def mail_went_out(request: HttpRequest) -> bool:
    return settings.EMAIL_ENABLED and MAIL_FAILED not in request.META
