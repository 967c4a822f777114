"""One mail for all that waits for a member whom no push reaches."""

from allauth.account.adapter import get_adapter
from django.core.mail import EmailMessage
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from accounts.players import lock_user
from notices import dispatching
from notices.models import Dispatch, Mail, Topic, Wishes
from notices.rows import Row


@transaction.atomic
def gather(dispatch: Dispatch, wishes: Wishes) -> Mail | None:
    """None if another run has just put it into a mail, or its reader has gone."""
    user_id = wishes.player.user_id
    assert user_id
    waiting = Dispatch.objects.filter(reader=wishes.pk, subscription=None, mail=None)
    if not (lock_user(user_id) and waiting.filter(pk=dispatch.pk).exists()):
        return None
    mail = Mail.objects.create(
        kind=Mail.Kind.ALERTS,
        address=dispatching.address_of(wishes),
        user_id=user_id,
        language=wishes.language,
        origin=wishes.site,
    )
    Wishes.objects.filter(pk=wishes.pk).update(mailed_at=timezone.now())
    waiting.exclude(topic=Topic.OPPONENT).update(mail=mail)
    return mail


def write(mail: Mail) -> EmailMessage | None:
    """With what still stands, if they still take mail at this address."""
    dispatches = list(mail.dispatches.order_by("pk"))
    wishes = dispatching.wishes_of(dispatches[0].reader_id) if dispatches else None
    if wishes is None or dispatching.address_of(wishes) != mail.address:
        return None
    rows: dict[object, Row] = {}
    for dispatch in sorted(dispatches, key=lambda each: each.topic != Topic.REMINDER):
        if dispatch.subject not in rows and (row := dispatching.words_for(dispatch, wishes)):
            rows[dispatch.subject] = row
    if not rows:
        return None
    unsubscribe_url = mail.origin + reverse("unsubscribe", args=[wishes.unsubscribe_key])
    context = {
        "user": wishes.player.user,
        "rows": sorted(rows.values(), key=lambda row: row.urgency),
        "origin": mail.origin,
        "site_url": f"{mail.origin}/",
        "unsubscribe_url": unsubscribe_url,
    }
    headers = {
        "List-Unsubscribe": f"<{unsubscribe_url}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",  # RFC 8058
        "Auto-Submitted": "auto-generated",
    }
    letter: EmailMessage = get_adapter().render_mail(
        "account/email/alerts", mail.address, context, headers
    )
    return letter
