"""A guest who signs up or in takes everything with them into the account."""

from typing import Any

from django.contrib.auth.signals import user_logged_in
from django.db import transaction
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import timezone

from accounts.higher_apps import steps
from accounts.models import PREFERENCES, Player, User
from accounts.players import GUEST_TOKEN, lock


@receiver(user_logged_in)
@transaction.atomic
def claim_guest(request: HttpRequest, user: User, **kwargs: Any) -> None:
    player, is_new = Player.objects.get_or_create(user=user)
    token = request.session.pop(GUEST_TOKEN, None)
    if not token:
        return
    guest = Player.objects.filter(guest_token=token).first()
    # Locked, so that signing in from two tabs at once does not count the guest's results twice.
    if guest is None or guest.pk not in lock([guest.pk, player.pk]):
        return
    if is_new and guest.portrait == Player.Portrait.UNCHOSEN:
        guest.portrait = guest.face  # Or the new id would lend them another.
    _adopt_preferences(player, guest)
    steps.guest_claimed(guest, player)
    guest.delete()


def _adopt_preferences(player: Player, guest: Player) -> None:
    """What the guest chose is the newer wish; what they left alone stays as the account had it."""
    untouched = Player()
    chosen = [name for name in PREFERENCES if getattr(guest, name) != getattr(untouched, name)]
    for name in chosen:
        setattr(player, name, getattr(guest, name))
    player.last_choices |= guest.last_choices
    player.last_active_at = timezone.now()
    player.save(update_fields=[*chosen, "last_choices", "last_active_at"])
