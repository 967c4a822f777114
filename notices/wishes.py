"""Noting how to reach a player, while there is a request to learn it from."""

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import get_language

from accounts.models import Player
from accounts.players import find_player, lock
from accounts.sharing import link_to_share
from notices.models import Wishes

NOTED = "wishes_noted"  # A key of the session.


@transaction.atomic
def note(request: HttpRequest, player: Player, **chosen: object) -> None:
    origin = link_to_share(request, "home").removesuffix("/")
    if lock([player.pk]):
        values = {"language": get_language(), "origin": origin, **chosen}
        Wishes.objects.update_or_create(player=player, defaults=values)


def note_member(request: HttpRequest) -> None:
    """Mail begins for a member once they have met the offer or the settings. Once a session."""
    is_new = settings.EMAIL_ENABLED and NOTED not in request.session
    if is_new and request.user.is_authenticated and (player := find_player(request)):
        note(request, player)
        request.session[NOTED] = True


def note_language(request: HttpRequest, language: str) -> None:
    if player := find_player(request):
        Wishes.objects.filter(player=player).update(language=language)
