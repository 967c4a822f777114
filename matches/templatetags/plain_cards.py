from typing import Any

from django import template

from accounts.models import Player
from games.looks import Look
from matches.models import Match

register = template.Library()


@register.inclusion_tag("matches/plain_cards.html")
def plain_cards_offer(match: Match, player: Player) -> dict[str, Any]:
    """After a first match, to somebody whose cards still carry a learner's marks."""
    look = Look.of(match.game)
    others = Match.objects.filter(seats__player=player.pk).exclude(pk=match.pk).exclude(points=[])
    is_offered = (look.discs or look.numbers) and match.points and not others.exists()
    return {"is_offered": is_offered, "match": match}
