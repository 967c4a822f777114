"""From a request to its player. Only `ensure_player` creates a row."""

import secrets
from datetime import timedelta

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import Player

GUEST_TOKEN = "guest"
ACTIVITY_PRECISION = timedelta(days=1)


def find_player(request: HttpRequest) -> Player | None:
    if request.user.is_authenticated:
        # The user caches it, so asking again costs no query.
        return getattr(request.user, "player", None)
    token = request.session.get(GUEST_TOKEN)
    return Player.objects.filter(guest_token=token).first() if token else None


def ensure_player(request: HttpRequest) -> Player:
    if player := find_player(request):
        note_activity(request, player)
        return player
    if request.user.is_authenticated:
        return Player.objects.get_or_create(user=request.user)[0]
    request.session[GUEST_TOKEN] = token = secrets.token_urlsafe(32)
    return Player.objects.create(guest_token=token)


@transaction.atomic
def erase(player: Player) -> None:
    """Delete a player and their account, unless another request has just done so."""
    if held := Player.objects.select_for_update(no_key=True).filter(pk=player.pk).first():
        (held.user or held).delete()


def is_requester(request: HttpRequest, player: Player) -> bool:
    if request.user.is_authenticated:
        return player.user_id == request.user.pk
    return player.guest_token is not None and player.guest_token == request.session.get(GUEST_TOKEN)


def note_activity(request: HttpRequest, player: Player) -> None:
    """Renew the year for which a player is remembered, at most daily so that moves stay cheap."""
    now = timezone.now()
    if now - player.last_active_at > ACTIVITY_PRECISION:
        player.last_active_at = now
        Player.objects.filter(pk=player.pk).update(last_active_at=now)
        request.session.modified = True
