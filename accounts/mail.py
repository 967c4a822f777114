"""The mails that the site sends, and their allowances. No page tells who holds an address."""

from typing import Any

from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from allauth.core import ratelimit
from django.conf import settings
from django.contrib import messages
from django.core.mail import EmailMessage
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext

from accounts import outbox
from accounts.sharing import public_url


def send_confirmation(request: HttpRequest, address: EmailAddress, link: str) -> None:
    if not settings.EMAIL_ENABLED:
        return
    allowances = {
        "confirmation": f"{address.user_id} {address.email}",
        "confirmations_to_address": address.email,
    }
    if not all(ratelimit.consume(request, action=a, key=key) for a, key in allowances.items()):
        text = gettext(
            "We wrote to %(email)s a short while ago, so no new link was sent. "
            "Look in your spam folder, or ask again in a few minutes."
        )
        messages.warning(request, text % {"email": address.email})
        return

    def refund() -> None:
        for action, key in allowances.items():
            ratelimit.clear(request, action=action, key=key)

    outbox.send(request, [_confirmation(request, address, link)], refund)
    text = gettext("We are writing to %(email)s. Open the link to confirm your email.")
    messages.info(request, text % {"email": address.email})


def send_reset(request: HttpRequest, email: str, context: dict[str, Any] | None) -> None:
    """With no context there is no account, and nobody is written to."""

    def refund() -> None:
        ratelimit.clear(request, action="reset_password", key=email)

    mails = [_render(request, "password_reset_key", email, context)] if context else []
    outbox.send(request, mails, refund, discreetly=True)


def _confirmation(request: HttpRequest, address: EmailAddress, link: str) -> EmailMessage:
    """Only whoever reads an address's mail learns that another account holds it."""
    if address.can_set_verified():
        context = {"user": address.user, "activate_url": link}
        return _render(request, "email_confirmation", address.email, context)
    context = {"reset_url": public_url(request, reverse("account_reset_password"))}
    return _render(request, "address_held", address.email, context)


def _render(request: HttpRequest, name: str, email: str, context: dict[str, Any]) -> EmailMessage:
    context = {"site_url": public_url(request, "/"), **context}
    mail: EmailMessage = get_adapter().render_mail(f"account/email/{name}", email, context)
    return mail
