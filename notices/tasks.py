from datetime import timedelta

from celery import shared_task
from django.conf import settings
from django.utils import timezone

from accounts.costly_work import one_slice
from notices import alert_mail, dispatching, outbox
from notices.delivery import TRIED_FOR, deliver, due
from notices.models import Alert, Dispatch, Mail, Notice
from notices.push import sending, subscriptions

BATCH = 50
DISPATCH_KEPT = timedelta(days=7)


@shared_task
def sweep_notices() -> None:
    Notice.objects.filter(expires_at__lte=timezone.now()).delete()
    Dispatch.objects.filter(since__lt=timezone.now() - DISPATCH_KEPT).delete()
    subscriptions.sweep()


@shared_task
def send_alerts() -> None:
    """The newest first, so that a found opponent does not wait behind everybody's daily."""
    alerts = Alert.objects.filter(due_at__lte=timezone.now()).order_by("-due_at")
    with one_slice(then=send_alerts) as checkpoint:
        while batch := list(alerts.values_list("pk", flat=True)[:BATCH]):
            for pk in batch:
                dispatching.route(pk)
            sending.start_due()
            checkpoint()
        sending.start_due()
        by_mail = dispatching.due().filter(subscription=None).order_by("-due_at")
        for pk in list(by_mail.values_list("pk", flat=True)):
            if (taken := dispatching.take(pk)) and (mail := alert_mail.gather(*taken[:2])):
                outbox.try_soon(mail)
            checkpoint()


@shared_task
def send_mail() -> None:
    """Give up on what is a day old, and forget it when its asker has had a day to hear so."""
    now = timezone.now()
    Mail.objects.filter(asked_at__lt=now - 2 * TRIED_FOR).delete()
    too_old = Mail.objects.filter(asked_at__lt=now - TRIED_FOR).exclude(state=Mail.State.FAILED)
    too_old.update(state=Mail.State.FAILED, is_told=False)
    if not settings.EMAIL_ENABLED:
        return
    with one_slice(then=send_mail) as checkpoint:
        while (mail := due().order_by("due_at").first()) and deliver(mail):
            checkpoint()
