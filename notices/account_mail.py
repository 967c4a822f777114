"""django-allauth's mails go to the outbox. No page tells who holds an address."""

from typing import Any

from allauth.account import forms as allauth
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from allauth.core import ratelimit
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.adapter import AccountAdapter
from accounts.addresses import accounts_giving
from accounts.forms import Reworded
from accounts.models import Player
from notices import outbox, wishes
from notices.models import Mail
from notices.news import bad_news_of

LOOK_AGAIN_SECONDS = 2


class MailingAdapter(AccountAdapter):
    def confirm_email(self, request: HttpRequest, email_address: EmailAddress) -> bool:
        is_confirmed: bool = super().confirm_email(request, email_address)
        if is_confirmed and (player := Player.objects.filter(user=email_address.user_id).first()):
            wishes.note(request, player)
        return is_confirmed

    def send_confirmation_mail(
        self, request: HttpRequest, emailconfirmation: EmailConfirmationHMAC, signup: bool
    ) -> None:
        if not settings.EMAIL_ENABLED:
            return
        address = emailconfirmation.email_address
        if _may_confirm(request, address.email, address.user_id):
            outbox.post(request, Mail.Kind.CONFIRMATION, address.email, address.user_id)
            text = gettext("We are writing to %(email)s. Open the link to confirm your email.")
            messages.info(request, text % {"email": address.email})
        else:
            text = gettext(
                "A link for %(email)s was asked for a short while ago, so no new link was sent. "
                "Look in your spam folder, or ask again in a few minutes."
            )
            messages.warning(request, text % {"email": address.email})


def _may_confirm(request: HttpRequest, email: str, user_id: int) -> bool:
    """Asking again for a mail that could not be sent uses no allowance."""
    earlier = Mail.objects.filter(kind=Mail.Kind.CONFIRMATION, address=email, user=user_id)
    allowances = {"confirmation": f"{user_id} {email}", "confirmations_to_address": email}
    return earlier.exclude(state=Mail.State.WAITING).exists() or all(
        ratelimit.consume(request, action=action, key=key) for action, key in allowances.items()
    )


class ResetPasswordForm(Reworded, allauth.ResetPasswordForm):  # type: ignore[misc]
    wording = {"email": (_("Email"), "")}

    def clean_email(self) -> str:
        return str(self.cleaned_data["email"]).lower()

    def save(self, request: HttpRequest, **kwargs: Any) -> None:
        """For any address. Whether there is anybody to write to is settled as it leaves."""
        email = self.cleaned_data["email"]
        user_id = next((user.pk for user in accounts_giving(email, 1)), None)
        outbox.post(request, Mail.Kind.RESET, email, user_id)


@require_safe
@never_cache
def reset_asked(request: HttpRequest) -> HttpResponse:
    """It reloads until the mail server has answered."""
    resets = outbox.asked_for_in(request).filter(kind=Mail.Kind.RESET)
    mail = resets.first()
    news = bad_news_of(mail) if mail else ""
    response = render(request, "account/password_reset_done.html", {"bad_news": news})
    if mail and news:
        resets.filter(state=mail.state).update(is_told=True)
    elif mail:
        response["Refresh"] = LOOK_AGAIN_SECONDS
    return response
