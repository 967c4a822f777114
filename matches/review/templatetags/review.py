from django import template

from accounts.models import Player
from matches.review.against_chance import DealtRow, dealt_rows

register = template.Library()


@register.inclusion_tag("review/_against_chance.html")
def cards_against_chance(player: Player) -> dict[str, list[DealtRow]]:
    return {"dealt": dealt_rows(player)}
