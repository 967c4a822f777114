from typing import Any

from django import template
from django.utils import timezone

from moderation.models import Announcement

register = template.Library()


@register.inclusion_tag("moderation/parts/announcements.html", takes_context=True)
def announcements(context: template.Context) -> dict[str, Any]:
    request = context.get("request")
    if not (request and request.resolver_match):
        return {}
    return {"announcements": Announcement.objects.filter(ends_at__gt=timezone.now()).order_by("pk")}
