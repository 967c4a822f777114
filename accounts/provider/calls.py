"""Calls to the provider. Each has a deadline, and a fault is explained in the log."""

import logging
import re
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import requests
from django.conf import settings
from django.utils.translation import gettext

from accounts.provider.links import ProviderError

logger = logging.getLogger(__name__)

# The timeout of requests is for each read, so an answer that trickles would outlast it.
_callers = ThreadPoolExecutor(max_workers=8, thread_name_prefix="provider")


def ask(what: str, method: str, url: str, **options: Any) -> requests.Response:
    seconds = settings.SOCIALACCOUNT_REQUESTS_TIMEOUT
    call = _callers.submit(requests.request, method, url, timeout=seconds, **options)
    try:
        return call.result(seconds)
    except (TimeoutError, requests.Timeout, requests.ConnectionError) as error:
        logger.warning("The sign-in provider gave no %s: %s", what, type(error).__name__)
        raise ProviderError(gettext("%(provider)s did not answer. Try again later.")) from None
    except (requests.RequestException, ValueError) as error:
        raise unusable(f"asking for the {what} ended in {type(error).__name__}") from None
    finally:
        call.cancel()


def fields_of(answer: requests.Response) -> dict[str, Any]:
    """Empty unless the answer is a JSON object."""
    try:
        fields = answer.json()
    except (ValueError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) else {}


def error_code(error: object) -> str:
    """Such as `invalid_client`. Anything freer, like its description, might quote a secret."""
    if not isinstance(error, str) or settings.OIDC_SECRET in error:
        return "no error code"
    return error if re.fullmatch("[a-z_]{1,40}", error) else "no error code"


def unusable(why: str) -> ProviderError:
    """The operator is told why, and the player only that it failed."""
    logger.warning("Signing in with the provider failed: %s", why)
    return ProviderError(gettext("%(provider)s gave an answer that this site cannot use."))
