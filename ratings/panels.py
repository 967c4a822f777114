"""What this app adds under a match's result."""

from django.http import HttpRequest

from accounts.players import find_player
from matches.forms import RATED_TABLE_SIZES
from matches.models import Match
from matches.panels import Context, Panel
from ratings.people.following import public_members


def _context(request: HttpRequest, match: Match) -> Context:
    if not (match.rated or match.clocked):
        return {}
    player = find_player(request)
    others = public_members().filter(seats__match=match).order_by("seats__number")
    return {
        "change": player and match.rating_changes.filter(rating__player=player).first(),
        "has_a_queue": match.players in RATED_TABLE_SIZES,
        "others": [other for other in others if other != player],
    }


RATING = Panel("ratings/result.html", _context)
