"""Telling whoever asked for a mail that it has not left, on the next page that they open."""

from datetime import timedelta

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext

from notices.models import Mail
from notices.outbox import TICKET, asked_for_in

LATE = timedelta(seconds=30)  # A mail that is still waiting then was left for the job.


def bad_news_of(mail: Mail) -> str:
    if mail.state == Mail.State.FAILED:
        return gettext("The email could not be sent. Check the address, or try again later.")
    if mail.state == Mail.State.DELAYED or timezone.now() - mail.asked_at > LATE:
        return gettext("The email could not be sent yet. We will keep trying for a day.")
    return ""


class MailNewsMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *view: object) -> None:
        if not (settings.EMAIL_ENABLED and _is_a_page(request) and TICKET in request.session):
            return
        mails = asked_for_in(request)
        if not mails:
            del request.session[TICKET]
        for mail in mails:
            if not mail.is_told and (news := bad_news_of(mail)):
                messages.error(request, news)
                mails.filter(pk=mail.pk, state=mail.state).update(is_told=True)


def _is_a_page(request: HttpRequest) -> bool:
    """In a session. A table's polls must not read theirs, and one page has the news as its text."""
    assert request.resolver_match
    return (
        settings.SESSION_COOKIE_NAME in request.COOKIES
        and request.method == "GET"
        and "HTTP_HX_REQUEST" not in request.META
        and request.resolver_match.url_name != "account_reset_password_done"
    )
