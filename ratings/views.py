from django import forms
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import find_player
from games.names import GAME_NAMES, LEVEL_NAMES
from games.rules import Game
from matches.forms import RATED_TABLE_SIZES, TableForm, usual_choices
from matches.history import most_played_game
from ratings import ladder
from ratings.anchors import anchor
from ratings.models import Profile


class LadderForm(TableForm):
    page = forms.IntegerField(min_value=1, max_value=ladder.LISTED // ladder.PAGE_SIZE)


@require_safe
@never_cache
def show_ladder(request: HttpRequest) -> HttpResponse:
    visitor = find_player(request)
    form = LadderForm(usual_choices(most_played_game(visitor)) | {"page": 1} | request.GET.dict())
    if not form.is_valid():
        raise BadRequest("there is no such ladder, or no such page of it")
    game = Game(form.cleaned_data["game"])
    players, page = form.cleaned_data["players"], form.cleaned_data["page"]
    rungs, has_next = ladder.page_of(game, players, page)
    own = visitor.ratings.filter(game=game, players=players).first() if visitor else None
    context = {
        "game": game,
        "game_name": GAME_NAMES[game],
        "players": players,
        "table_sizes": RATED_TABLE_SIZES,
        "page": page,
        "rungs": rungs,
        "has_next": has_next,
        "own": own,
        "place": ladder.place_of(own) if own else None,
        "profile": Profile.of(visitor) if visitor else None,
        "anchors": [(name, anchor(game, players, level)) for level, name in LEVEL_NAMES.items()],
    }
    return render(request, "ratings/ladder.html", context)
