from celery import shared_task
from django.conf import settings
from django.utils import timezone

from accounts.costly_work import one_slice
from notices.delivery import TRIED_FOR, deliver, due
from notices.models import Mail, Notice


@shared_task
def sweep_notices() -> None:
    Notice.objects.filter(expires_at__lte=timezone.now()).delete()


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
