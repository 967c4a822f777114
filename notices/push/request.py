"""RFC 8030: handing one message to a push service, and what its answer means."""

import json
import logging
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from http import HTTPStatus

import requests
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.http import parse_http_date, urlsafe_base64_decode

from notices.dispatching import AWAITED, PRESSING
from notices.models import Dispatch, Subscription, Topic, Wishes
from notices.push import vapid
from notices.push.encryption import encrypt
from notices.push.services import service_of
from notices.quiet_hours import quiet_until
from notices.rows import Row

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 5
KEPT_FOR = timedelta(days=1)  # By the service, for a phone that is off, if it has no deadline.
LONGEST_LINE = 250  # Three of these, in any script, stay within the 4,096 bytes that all accept.


class GoneError(Exception):
    """The subscription is no more."""


class RejectedError(Exception):
    """The service will never take this message."""


@dataclass
class NotNowError(Exception):
    asked_to_wait: timedelta = timedelta()


def push(subscription: Subscription, dispatch: Dispatch, wishes: Wishes, words: Row) -> None:
    if (service := service_of(subscription.endpoint)) is None:  # A restored row was never checked.
        raise GoneError
    # Not the subject itself, which opens a match, since the service can read a Topic.
    tag = salted_hmac(__name__, f"{wishes.pk} {dispatch.subject}", algorithm="sha256").hexdigest()
    now = timezone.now()
    message = {
        "title": words.headline[:LONGEST_LINE],
        "body": "\n".join(line[:LONGEST_LINE] for line in words.lines),
        "url": words.url,
        "tag": tag[:32],
        "lang": wishes.language,
        "silent": dispatch.topic not in AWAITED and quiet_until(wishes, now) is not None,
    }
    keys = map(urlsafe_base64_decode, (subscription.p256dh, subscription.auth))
    body = encrypt(json.dumps(message, ensure_ascii=False).encode(), *keys)
    lifetime = words.ends_at - now if words.ends_at else KEPT_FOR
    headers = {
        "Authorization": vapid.authorization(subscription.endpoint, wishes.site),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(max(int(lifetime.total_seconds()), 0)),
        "Urgency": _urgency(dispatch),
    }
    if service != "Apple":  # Which is reported to refuse even a well-formed one.
        headers["Topic"] = tag[:32]
    _post(service, subscription.endpoint, body, headers)


def _urgency(dispatch: Dispatch) -> str:
    """Only a high one wakes a phone that is saving its battery."""
    return "high" if dispatch.topic in (*PRESSING, Topic.INVITATION) else "normal"


def _post(service: str, endpoint: str, body: bytes, headers: dict[str, str]) -> None:
    try:
        answer = requests.post(
            endpoint,
            body,
            headers=headers,
            timeout=TIMEOUT_SECONDS,
            allow_redirects=False,
            stream=True,  # So that its body is never waited for.
        )
    except requests.RequestException as error:
        # Never its text, which quotes the address.
        logger.warning("Could not reach %s's push service: %s", service, type(error).__name__)
        raise NotNowError from None
    answer.close()
    status = answer.status_code
    if 200 <= status < 300:
        return
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        raise GoneError
    logger.warning("%s's push service answered %d", service, status)
    if status >= 500 or status in (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS):
        raise NotNowError(_wait_in(answer.headers.get("Retry-After", "")))
    raise RejectedError


def _wait_in(retry_after: str) -> timedelta:
    """It gives seconds, or a date."""
    with suppress(ValueError, OverflowError):
        if retry_after.isdecimal():
            return timedelta(seconds=int(retry_after))
        return timedelta(seconds=parse_http_date(retry_after) - timezone.now().timestamp())
    return timedelta()
