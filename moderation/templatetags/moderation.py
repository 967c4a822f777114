from typing import Any

from django import template
from django.utils import timezone

from accounts.players import find_player
from moderation.models import Action, Announcement

register = template.Library()


@register.inclusion_tag("moderation/parts/notices.html", takes_context=True)
def notices(context: template.Context) -> dict[str, Any]:
    """Announcements, and what staff have done about this player that they have yet to read."""
    request = context.get("request")
    if not (request and request.resolver_match):
        return {}
    player = find_player(request)
    unread = (
        player.actions.filter(is_read=False).exclude(kind=Action.Kind.DISMISS) if player else ()
    )
    return {
        "request": request,
        "user": request.user,
        "operator": context.get("operator"),
        "contact": context.get("contact"),
        "announcements": Announcement.objects.filter(ends_at__gt=timezone.now()).order_by("pk"),
        "actions": unread,
    }
