"""What this app adds under a match's result."""

from typing import Any

from django.http import HttpRequest

from accounts.players import find_player
from matches.forms import RATED_TABLE_SIZES
from matches.models import Match
from ratings.people.following import public_members


def rating_change(request: HttpRequest, match: Match) -> dict[str, Any]:
    if not (match.rated or match.is_live):
        return {}
    player = find_player(request)
    others = public_members().filter(seats__match=match).order_by("seats__number")
    return {
        "change": player and match.rating_changes.filter(rating__player=player).first(),
        "has_a_queue": match.players in RATED_TABLE_SIZES,
        "others": [other for other in others if other != player],
    }
