"""Handing one mail to the server. A crash at the last moment may send it twice, but never not."""

import logging
import smtplib
from datetime import timedelta

from django.conf import settings
from django.core.mail import get_connection
from django.core.mail.message import sanitize_address
from django.db.models import QuerySet
from django.utils import timezone

from notices import letters
from notices.models import Mail

logger = logging.getLogger(__name__)

CLAIM = timedelta(minutes=1)  # After which its sender is taken for dead.
SHORTEST_PAUSE, LONGEST_PAUSE = timedelta(seconds=15), timedelta(minutes=15)
TRIED_FOR = timedelta(days=1)


def due() -> QuerySet[Mail]:
    return Mail.objects.filter(due_at__lte=timezone.now()).exclude(state=Mail.State.FAILED)


def deliver(mail: Mail) -> bool:
    """False if the server would take no other mail either."""
    if not due().filter(pk=mail.pk).update(due_at=timezone.now() + CLAIM):
        return True
    try:
        _hand_over(mail)
    except (OSError, ValueError) as error:  # The second is for an address that cannot be encoded.
        return _note_failure(mail, error)
    return True


def _hand_over(mail: Mail) -> None:
    row = Mail.objects.filter(pk=mail.pk)
    with get_connection() as server:
        if mail.kind == Mail.Kind.RESET:
            # Its asker must not learn whether there is an account. So they hear of the steps that
            # are taken for any address, and of none after.
            if smtp := getattr(server, "connection", None):
                _offer_envelope(smtp, mail.address)
            row.update(ticket="")
        if letter := letters.write(mail):
            server.send_messages([letter])
        row.delete()


def _offer_envelope(smtp: smtplib.SMTP, address: str) -> None:
    """As far as the recipient, since that is when many servers refuse a sender."""
    sender = sanitize_address(settings.DEFAULT_FROM_EMAIL, settings.DEFAULT_CHARSET)
    smtp.ehlo_or_helo_if_needed()
    code, reply = smtp.mail(sender)
    if code >= 400:
        raise smtplib.SMTPSenderRefused(code, reply, sender)
    code, reply = smtp.rcpt(sanitize_address(address, settings.DEFAULT_CHARSET))
    if code >= 400:
        raise smtplib.SMTPRecipientsRefused({address: (code, reply)})
    smtp.rset()


def _note_failure(mail: Mail, error: Exception) -> bool:
    """The server's own trouble is waited out: its host can mend even a refused sender."""
    is_its_own = isinstance(
        error, smtplib.SMTPRecipientsRefused | smtplib.SMTPDataError | ValueError
    )
    code = _code_of(error)
    # Never its text, which can quote the address.
    logger.error("Could not send mail: %s", f"{type(error).__name__} {code or ''}".strip())
    # Some servers refuse a sender only once they have the whole message.
    is_final = is_its_own and not (400 <= code < 500 or isinstance(error, smtplib.SMTPDataError))
    state = Mail.State.FAILED if is_final else Mail.State.DELAYED
    now, row = timezone.now(), Mail.objects.filter(pk=mail.pk)
    row.exclude(state=state).update(state=state, is_told=False)
    row.update(due_at=now + min(max((now - mail.asked_at) / 4, SHORTEST_PAUSE), LONGEST_PAUSE))
    return is_its_own


def _code_of(error: Exception) -> int:
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        return min(code for code, _ in error.recipients.values())
    return getattr(error, "smtp_code", 0)
