"""A guest who signs up or in takes everything with them into the account."""

from typing import Any

from django.contrib.auth.signals import user_logged_in
from django.db import transaction
from django.db.models import Q
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import PREFERENCES, Player, User
from accounts.players import GUEST_TOKEN
from accounts.signals import guest_claimed


@receiver(user_logged_in)
@transaction.atomic
def claim_guest(request: HttpRequest, user: User, **kwargs: Any) -> None:
    player, _ = Player.objects.get_or_create(user=user)
    token = request.session.pop(GUEST_TOKEN, None)
    if not token:
        return
    # Locked, so that signing in from two tabs at once does not count the guest's results twice.
    # Both players first, and by id: the order in which a match's ending locks them.
    both = Player.objects.filter(Q(pk=player.pk) | Q(guest_token=token)).order_by("pk")
    guest = next((p for p in both.select_for_update(no_key=True) if p != player), None)
    if guest is None:
        return
    _adopt_preferences(player, guest)
    guest_claimed.send(Player, guest=guest, player=player)
    guest.delete()


def _adopt_preferences(player: Player, guest: Player) -> None:
    """What the guest chose is the newer wish; what they left alone stays as the account had it."""
    untouched = Player()
    names = (*PREFERENCES, "last_choices")
    chosen = [name for name in names if getattr(guest, name) != getattr(untouched, name)]
    for name in chosen:
        setattr(player, name, getattr(guest, name))
    player.last_active_at = timezone.now()
    player.save(update_fields=[*chosen, "last_active_at"])
