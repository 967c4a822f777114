"""A mail is a row until the server has taken it, so no request waits and no restart loses one.

A thread of the process that posted it tries it at once, and the job `send_mail` tries again.
"""

import contextvars
import logging
import secrets
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from django.db import connections, transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import get_language

from accounts.players import lock_user
from accounts.sharing import public_url
from notices.delivery import deliver
from notices.models import Mail

logger = logging.getLogger(__name__)

SENDERS = 4
CAPACITY = 64  # A classroom signs up at once. Any more wait for the job.
TICKET = "mail_ticket"  # A key of the session.

_senders = ThreadPoolExecutor(SENDERS, thread_name_prefix="mail")
_room = threading.BoundedSemaphore(CAPACITY)


@transaction.atomic
def post(request: HttpRequest, kind: Mail.Kind, address: str, user_id: int | None) -> None:
    """It takes the place of any like it that could not be sent."""
    if user_id is not None and not lock_user(user_id):
        user_id = None
    earlier = Mail.objects.filter(kind=kind, address=address, user=user_id)
    earlier.exclude(state=Mail.State.WAITING).delete()
    asked_for_in(request).filter(kind=kind).update(ticket="")  # The news is of the latest.
    mail = Mail.objects.create(
        kind=kind,
        address=address,
        user_id=user_id,
        language=get_language(),
        origin=public_url(request, "/").removesuffix("/"),
        ticket=request.session.setdefault(TICKET, secrets.token_urlsafe(16)),
    )
    transaction.on_commit(partial(try_soon, mail))


def asked_for_in(request: HttpRequest) -> QuerySet[Mail]:
    ticket = request.session.get(TICKET)
    return Mail.objects.filter(ticket=ticket) if ticket else Mail.objects.none()


def try_soon(mail: Mail) -> None:
    if _room.acquire(blocking=False):
        _senders.submit(contextvars.copy_context().run, _try, mail)  # Logs keep the request's id.


def _try(mail: Mail) -> None:
    try:
        deliver(mail)
    except Exception:
        logger.exception("Left a mail for the job")
    finally:
        connections.close_all()  # This thread's.
        _room.release()
