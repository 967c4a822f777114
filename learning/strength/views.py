from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import Player
from accounts.players import find_player
from games.rules import Game
from learning.models import Backlog, Totals
from learning.strength.charts import Chart, Gauge
from learning.strength.habits import habits_in
from learning.strength.recent import TABLE_SIZES, at_each_table
from learning.strength.rivals import rivals_in
from matches.history import usual_game


@require_safe
@never_cache
def how_you_play(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    game = usual_game(player)
    context: dict[str, Any] = {"game": game, "gauge": Gauge.of(None, TABLE_SIZES[0], game)}
    if player is not None:
        context |= _everyday_figures(player) | _from_moves(player, game, request.GET.get("players"))
    return render(request, "learning/strength/page.html", context)


def _from_moves(player: Player, game: Game, asked_for: str | None) -> dict[str, Any]:
    """At the size of table that is asked for, or else at the one where they played last."""
    tables = at_each_table(player)
    if not tables:
        return {}
    recent = next((each for each in tables if str(each.players) == asked_for), tables[0])
    return {
        "table_sizes": sorted(each.players for each in tables),
        "recent": recent,
        "gauge": Gauge.of(recent.strength, recent.players, game),
        "chart": Chart.of(recent.history),
        "habits": habits_in(recent),
    }


def _everyday_figures(player: Player) -> dict[str, Any]:
    totals = Totals.objects.filter(player=player, matches__gt=0).first()
    return {
        "player": player,
        "totals": totals,
        "rivals": totals and rivals_in(totals),
        "has_backlog": Backlog.objects.filter(player=player).exists(),
    }
