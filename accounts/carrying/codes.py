"""A code is short enough to type, so it lasts minutes, works once and is never stored."""

import secrets
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import CarryCode, Player
from accounts.players import hold

LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # They spell no word, and need no second keyboard on a phone.
MINUTES = 10


@transaction.atomic
def issue(guest: Player) -> str:
    """It replaces the guest's earlier one."""
    hold(guest)
    code = "-".join("".join(secrets.choice(LETTERS) for _ in range(3)) for _ in range(3))
    fresh = {"digest": _digest(code), "expires_at": timezone.now() + timedelta(minutes=MINUTES)}
    CarryCode.objects.update_or_create(player=guest, defaults=fresh)
    return code


def matching(typed: str) -> QuerySet[CarryCode]:
    return CarryCode.objects.filter(digest=_digest(typed), expires_at__gt=timezone.now())


def _digest(typed: str) -> str:
    """Under a key that no backup holds, or its thief could try every code at home."""
    letters = "".join(filter(str.isalnum, typed)).upper()
    return salted_hmac(__name__, letters, settings.SEALING_KEYS[0], algorithm="sha256").hexdigest()
