"""The profile's way to the page of how its player plays."""

from django import template

from accounts.models import Player
from learning.strength.recent import Recent, at_each_table

register = template.Library()


@register.inclusion_tag("learning/strength/door.html")
def strength_door(player: Player) -> dict[str, Recent | None]:
    return {"recent": next(iter(at_each_table(player)), None)}
