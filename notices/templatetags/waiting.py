"""What waits for the visitor: the list on the home page, and its count in the header."""

from typing import Any

from django import template

from accounts.higher_apps import steps
from accounts.models import Player
from accounts.players import reader_of

register = template.Library()

UNFOLDED = 3


@register.inclusion_tag("notices/list.html", takes_context=True)
def waiting_list(context: template.Context) -> dict[str, Any]:
    request = context["request"]
    player = reader_of(request)
    rows = steps.waiting_for(request, player) if player.pk else []
    rows.sort(key=lambda row: row.urgency)
    return {
        "request": request,
        "has_player": player.pk is not None,
        "rows": rows[:UNFOLDED],
        "folded": rows[UNFOLDED:],
        "your_turn": sum(row.is_your_turn for row in rows),
    }


@register.inclusion_tag("notices/count.html")
def waiting_count(player: Player | None) -> dict[str, Any]:
    """A suspended member cannot open the list."""
    if player is None or (player.user and not player.user.is_active):
        return {}
    return {"has_player": True, "count": steps.count_waiting_for(player)}
