"""From a request to its player. Only `ensure_player` creates a row."""

import secrets
from collections.abc import Iterable
from datetime import timedelta
from typing import cast

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import Player, User
from accounts.refusals import RefusedError
from accounts.sessions import is_overtaken

GUEST_TOKEN = "guest"
READER = "brisca.reader"  # A key of the request's META.
ACTIVITY_PRECISION = timedelta(days=1)


class PlayerGoneError(RefusedError):
    def __init__(self) -> None:
        super().__init__(
            gettext(
                "At that very moment you signed in, or erased your data, in another tab. "
                "This page changed nothing: go back and try again."
            )
        )


def find_player(request: HttpRequest) -> Player | None:
    if request.user.is_authenticated:
        # The user caches it, so asking again costs no query.
        return getattr(request.user, "player", None)
    token = request.session.get(GUEST_TOKEN)
    return Player.objects.filter(guest_token=token).first() if token else None


def reader_of(request: HttpRequest) -> Player:
    """Whose preferences a page follows, looked up once. A newcomer gets an unsaved player."""
    if READER not in request.META:
        note_reader(request, find_player(request) or Player())
    return cast("Player", request.META[READER])


def note_reader(request: HttpRequest, player: Player) -> None:
    """Saves `reader_of` its query."""
    request.META[READER] = player


def ensure_player(request: HttpRequest) -> Player:
    if player := find_player(request):
        note_activity(request, player)
        return player
    if request.user.is_authenticated:
        return _player_of(request.user.pk)
    if is_overtaken(request):
        raise PlayerGoneError
    request.session[GUEST_TOKEN] = token = secrets.token_urlsafe(32)
    return Player.objects.create(guest_token=token)


@transaction.atomic
def _player_of(user_id: int) -> Player:
    if not lock_user(user_id):
        raise PlayerGoneError
    return Player.objects.get_or_create(user_id=user_id)[0]


def lock_user(user_id: int) -> bool:
    """Before their player, as signing in does. False if the account is gone."""
    return User.objects.select_for_update(no_key=True).filter(pk=user_id).exists()


def lock(player_ids: Iterable[int | None]) -> set[int]:
    """Keep these players from signing in or being erased, and return those who still exist.

    Players are locked before what they own, and by id, so that no two transactions deadlock.
    """
    players = Player.objects.filter(pk__in=player_ids).order_by("pk")
    return set(players.select_for_update(no_key=True).values_list("pk", flat=True))


def hold(*players: Player) -> None:
    """Lock players who are about to be given something."""
    wanted = {player.pk for player in players}
    if lock(wanted) != wanted:
        raise PlayerGoneError


@transaction.atomic
def erase(player: Player) -> None:
    """Delete a player and their account, unless another request has just done so."""
    if player.user_id is not None:
        lock_user(player.user_id)
    if lock([player.pk]):
        (player.user or player).delete()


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


def retire_pointers(players: Iterable[Player]) -> None:
    """They are for a first match."""
    if newcomers := [player.pk for player in players if player.pointers]:
        Player.objects.filter(pk__in=newcomers).update(pointers=False)
