from typing import Any

from django import template

from accounts.models import Player
from matches.review.profile import accuracy_trend, dealt_rows

register = template.Library()


@register.inclusion_tag("review/_profile.html")
def review_profile(player: Player) -> dict[str, Any]:
    """The trend of a player's accuracy, and their cards against chance."""
    return {"trend": accuracy_trend(player), "dealt": dealt_rows(player)}
