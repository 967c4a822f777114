"""What each kind of mail says, at the moment of sending. None if its ground has gone."""

from allauth.account.adapter import get_adapter
from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from allauth.account.utils import user_pk_to_url_str
from django.core.mail import EmailMessage
from django.urls import reverse
from django.utils import translation

from accounts.addresses import holder_of
from notices import alert_mail
from notices.models import Mail


def write(mail: Mail) -> EmailMessage | None:
    with translation.override(mail.language):
        if mail.kind == Mail.Kind.ALERTS:
            return alert_mail.write(mail)
        return _reset(mail) if mail.kind == Mail.Kind.RESET else _confirmation(mail)


def _reset(mail: Mail) -> EmailMessage | None:
    """An unconfirmed address may be a stranger's, so it is treated like an unknown one."""
    user = holder_of(mail.address)
    if user is None or user.pk != mail.user_id:
        return None
    key = {"uidb36": user_pk_to_url_str(user), "key": default_token_generator.make_token(user)}
    link = mail.origin + reverse("account_reset_password_from_key", kwargs=key)
    return _render(mail, "password_reset_key", user=user, password_reset_url=link)


def _confirmation(mail: Mail) -> EmailMessage | None:
    """Only whoever reads an address's mail learns that another account holds it."""
    unconfirmed = EmailAddress.objects.filter(user=mail.user_id, verified=False)
    address = unconfirmed.select_related("user").filter(email=mail.address).first()
    if address is None:
        return None
    if not address.can_set_verified():
        link = mail.origin + reverse("account_reset_password")
        return _render(mail, "address_held", reset_url=link)
    link = mail.origin + reverse("account_confirm_email", args=[EmailConfirmationHMAC(address).key])
    return _render(mail, "email_confirmation", user=address.user, activate_url=link)


def _render(mail: Mail, name: str, **context: object) -> EmailMessage:
    context["site_url"] = f"{mail.origin}/"
    letter: EmailMessage = get_adapter().render_mail(f"account/email/{name}", mail.address, context)
    return letter
