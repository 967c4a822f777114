from allauth.account.forms import EmailAwarePasswordResetTokenGenerator
from django.conf import settings


class ResetTokenGenerator(EmailAwarePasswordResetTokenGenerator):  # type: ignore[misc]
    """A backup holds everything else from which a reset link is made, the secret included."""

    @property
    def secret(self) -> str:
        return settings.SEALING_KEYS[0]
