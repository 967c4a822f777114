"""Second factors' keys and recovery seeds are stored sealed, with a key that no backup holds."""

import logging

from allauth.mfa.adapter import DefaultMFAAdapter
from allauth.mfa.models import Authenticator
from django.conf import settings
from django.utils.translation import gettext

from accounts.refusals import RefusedError
from accounts.sealing import seal, unseal

logger = logging.getLogger(__name__)


class UnreadableFactorError(RefusedError):
    template = "mfa/unreadable.html"


class SealingAdapter(DefaultMFAAdapter):  # type: ignore[misc]
    def encrypt(self, text: str) -> str:
        return seal(text.encode(), settings.SEALING_KEYS[0])

    def decrypt(self, encrypted_text: str) -> str:
        text = unseal(encrypted_text, *settings.SEALING_KEYS)
        if text is None:
            logger.error("A second factor was sealed with a key that this site lacks. %s", remedy())
            raise UnreadableFactorError(
                gettext(
                    "The site has lost the key that protects your second factor, so it can check "
                    "no code. Whoever runs it can put the key back, or reset your second factor."
                )
            )
        return text.decode()


def locked_out() -> list[str]:
    """The names of those whose second factor cannot be read."""
    apps = Authenticator.objects.filter(type=Authenticator.Type.TOTP).order_by("user")
    return [
        name
        for name, data in apps.values_list("user__username", "data")
        if unseal(data["secret"], *settings.SEALING_KEYS) is None
    ]


def remedy() -> str:
    return (
        f"Copy the old site's sealing-key to {settings.SEALING_KEY_FILE}, or set its "
        "BRISCA_SEALING_KEY or BRISCA_SECRET_KEY, and restart. "
        "If that is lost, run `brisca reset_second_factor NAME`."
    )
