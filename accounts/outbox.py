"""Mail leaves from a few threads of the web process, so that no request waits for the server.

It is held in memory only, since it carries keys. A page that follows says if it could not be sent.
"""

import contextvars
import logging
import secrets
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from django.conf import settings
from django.contrib import messages
from django.core.cache import cache
from django.core.mail import EmailMessage, get_connection
from django.db import connections
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext

logger = logging.getLogger(__name__)

SENDERS = 4
CAPACITY = 64  # A classroom signs up at once.
TICKET = "mail_ticket"  # A key of the session. It names the cache's note on the last mail.
SENDING, FAILED = "sending", "failed"
NOTE_SECONDS = 24 * 60 * 60

_senders = ThreadPoolExecutor(SENDERS, thread_name_prefix="mail")
_room = threading.BoundedSemaphore(CAPACITY)


def send(
    request: HttpRequest,
    mails: list[EmailMessage],
    on_failure: Callable[[], None],
    *,
    discreetly: bool = False,
) -> None:
    """Discreetly, the visitor must not learn whether there was any mail to send.

    So the server is called even for none, and only failing to reach it counts as a failure.
    """
    request.session[TICKET] = ticket = f"mail:{secrets.token_urlsafe(16)}"
    cache.set(ticket, SENDING, NOTE_SECONDS)

    def fail() -> None:
        on_failure()
        cache.set(ticket, FAILED, NOTE_SECONDS)

    def deliver() -> None:
        try:
            if _hand_over(mails, discreetly):
                cache.delete(ticket)
            else:
                fail()
        except Exception:
            logger.exception("Could not note what became of a mail")
        finally:
            _room.release()
            connections.close_all()  # This thread's, which the cache may have opened.

    if _room.acquire(blocking=False):
        _senders.submit(contextvars.copy_context().run, deliver)  # Logs keep the request's id.
    else:
        logger.error("Could not send mail: %d are waiting already", CAPACITY)
        fail()


def _hand_over(mails: list[EmailMessage], discreetly: bool) -> bool:
    reached = False
    try:
        with get_connection() as server:
            reached = True
            server.send_messages(mails)
    except Exception as error:
        # Only its kind: an SMTP error's text can quote the address.
        logger.error("Could not send mail: %s", type(error).__name__)
        return reached and discreetly
    return True


class FailedMailMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if settings.EMAIL_ENABLED and _is_a_page(request) and TICKET in request.session:
            note = cache.get(request.session[TICKET])
            if note == FAILED:
                text = gettext("The email could not be sent. Please try again later.")
                messages.error(request, text)
            if note != SENDING:
                del request.session[TICKET]
        return self.get_response(request)


def _is_a_page(request: HttpRequest) -> bool:
    """In a session. A table's polls must not read theirs."""
    has_session = settings.SESSION_COOKIE_NAME in request.COOKIES
    return has_session and request.method == "GET" and "HTTP_HX_REQUEST" not in request.META
