"""A subscription belongs to the session that asked for it.

So however that ends, by signing out, a new password or erasure, its browser is told no more.
"""

from contextlib import suppress

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from accounts.models import Player
from accounts.players import PlayerGoneError, find_player, hold
from accounts.sessions import row_key
from notices import wishes
from notices.models import Subscription

PUSH = "push"  # A key of the session: the endpoint and keys that its browser gave.
MOST = 10  # For one player. The oldest makes way.


@transaction.atomic
def subscribe(request: HttpRequest, player: Player, browser: dict[str, str]) -> None:
    """It takes the place of the session's last one, and of whoever had this browser before."""
    hold(player)
    wishes.note(request, player)
    request.session[PUSH] = browser
    if request.session.session_key is None:
        request.session.save()
    of_session(request).exclude(endpoint=browser["endpoint"]).delete()
    owner = {"player": player, "session": _key_of(request), "password_mark": _mark_of(player)}
    Subscription.objects.update_or_create(
        endpoint=browser["endpoint"], defaults=browser | owner | {"made_at": timezone.now()}
    )
    kept = [each.pk for each in live_subscriptions(player.pk)[:MOST]]
    player.subscriptions.exclude(pk__in=kept).delete()


def unsubscribe(request: HttpRequest) -> None:
    request.session.pop(PUSH, None)
    of_session(request).delete()


def of_session(request: HttpRequest) -> QuerySet[Subscription]:
    return Subscription.objects.filter(session=_key_of(request))


def live_subscriptions(player_id: int) -> list[Subscription]:
    """The newest first."""
    theirs = Subscription.objects.filter(_has_session(), player=player_id)
    in_order = theirs.select_related("player__user").order_by("-made_at", "-pk")
    return [each for each in in_order if each.password_mark == _mark_of(each.player)]


def sweep() -> None:
    Subscription.objects.exclude(_has_session()).delete()


class RenewedSessionMiddleware(MiddlewareMixin):
    """Signing in, a code and a new password give the session a new key, and maybe a new player."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        is_renewed = getattr(request.session, "has_new_key", False) and PUSH in request.session
        if is_renewed and (player := find_player(request)):
            with suppress(PlayerGoneError):
                subscribe(request, player, request.session[PUSH])
        return response


def _has_session() -> Exists:
    return Exists(Session.objects.filter(pk=OuterRef("session"), expire_date__gt=timezone.now()))


def _key_of(request: HttpRequest) -> str:
    return row_key(str(request.session.session_key))


def _mark_of(player: Player) -> str:
    return player.user.get_session_auth_hash() if player.user else ""
