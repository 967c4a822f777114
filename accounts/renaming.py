"""A member changes their name, now and then. Everything of theirs goes by id, and so follows."""

from datetime import datetime, timedelta

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import NAME_TAKEN, User
from accounts.players import PlayerGoneError, lock_user

BETWEEN_RENAMES = timedelta(days=30)


def waits_until(user: User) -> datetime | None:
    """None if they may rename now."""
    if user.renamed_at is None or user.renamed_at + BETWEEN_RENAMES <= timezone.now():
        return None
    return user.renamed_at + BETWEEN_RENAMES


@transaction.atomic
def rename(user_id: int, name: str) -> None:
    if not lock_user(user_id):
        raise PlayerGoneError
    user = User.objects.get(pk=user_id)
    if waits_until(user):
        raise ValidationError(gettext("You changed your name too recently."), "too_soon")
    if name == user.username:
        raise ValidationError(gettext("That is already your name."), "unchanged")
    if any(other != user for other in User.objects.named_like(name)):
        raise ValidationError(NAME_TAKEN, "username_taken")
    user.username, user.renamed_at = name, timezone.now()
    try:
        user.save(update_fields=["username", "renamed_at"])
    except IntegrityError:  # Somebody took it since the check.
        raise ValidationError(NAME_TAKEN, "username_taken") from None
