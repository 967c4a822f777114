"""What staff have done about a player, as rows that wait until they say that they have read it."""

from collections.abc import Iterator

from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import Player
from moderation.models import Action
from notices.rows import Row, Urgency


def count_for(player: Player) -> int:
    return _unread(player).count()


def rows_for(request: HttpRequest, player: Player) -> Iterator[Row]:
    for action in _unread(player).order_by("-pk"):
        yield Row(
            urgency=Urgency.STAFF,
            url=reverse("moderation:fair_play"),
            headline=_("A message from staff"),
            action=_("Fair play"),
            panel=render_to_string("moderation/parts/decision.html", {"action": action}, request),
        )


def _unread(player: Player) -> QuerySet[Action]:
    return player.actions.filter(is_read=False).exclude(kind=Action.Kind.DISMISS)
