"""This app's parts of the site's own pages."""

from itertools import chain
from typing import Any

from django import template

from accounts.higher_apps import steps
from accounts.models import Player
from accounts.players import find_player
from matches import streams
from ratings.models import Profile
from ratings.pairing.views import SEEKING
from ratings.people.following import followed_and_met
from ratings.people.forms import VisibilityForm
from ratings.people.profiles import has_old_matches, ratings_of

register = template.Library()

PEOPLE_SHOWN = 5


@register.inclusion_tag("ratings/parts/listener.html", takes_context=True)
def listen_for_calls(context: template.Context) -> dict[str, Any]:
    """Members may be invited, seekers paired and tables made ready, while they are on any page."""
    request = context.get("request")
    if not (request and request.resolver_match):
        return {}
    is_seeking = SEEKING in request.session
    listens = is_seeking or request.user.is_authenticated or steps.may_be_called(request)
    player = find_player(request) if listens else None
    if player is None:
        return {}
    channel = streams.channel_of("player", player.pk)
    return {"request": request, "channel": channel, "is_seeking": is_seeking}


@register.inclusion_tag("ratings/parts/known.html", takes_context=True)
def people_you_know(context: template.Context, game: str) -> dict[str, Any]:
    """Only a member can invite by name."""
    request = context["request"]
    member = find_player(request) if request.user.is_authenticated else None
    people = list(chain(*followed_and_met(member))) if member else []
    return {"people": people[:PEOPLE_SHOWN], "has_more": len(people) > PEOPLE_SHOWN, "game": game}


@register.inclusion_tag("ratings/parts/own.html")
def own_ratings(member: Player) -> dict[str, Any]:
    return {"ratings": ratings_of(member)}


@register.inclusion_tag("ratings/parts/visibility.html", takes_context=True)
def own_visibility(context: template.Context, member: Player) -> dict[str, Any]:
    return {
        "request": context["request"],
        "member": member,
        "form": VisibilityForm(instance=Profile.of(member)),
        "has_old_matches": has_old_matches(member),
    }
