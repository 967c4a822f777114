"""The offer to be told of one's turn. It reads the session, and as a rule makes no query."""

from typing import Any

from django import template

from notices import wishes
from notices.push import vapid
from notices.push.subscriptions import PUSH
from notices.wishes_views import OFFER_ANSWERED

register = template.Library()


@register.simple_tag(takes_context=True)
def turn_offer(context: template.Context) -> dict[str, Any]:
    """Once accepted it is still on the page, hidden, to mend a subscription that has changed."""
    request = context["request"]
    wishes.note_member(request)
    endpoint = request.session.get(PUSH, {}).get("endpoint", "")
    if OFFER_ANSWERED in request.session and not endpoint:
        return {}
    return {"key": vapid.public_key(), "endpoint": endpoint}
