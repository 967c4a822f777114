"""A player's own page, guest or user: results and history."""

from dataclasses import dataclass
from itertools import groupby

from django import forms
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import Player
from accounts.players import find_player
from brisca_site import steps
from brisca_site.pages.history import page_of
from games.bots import Level
from matches.family import scoreboard
from matches.models import Tally

LATEST = 5
PAGE_SIZE = 25
LARGEST_ID = 2**63 - 1
LEVEL_ORDER = [*Level, ""]  # Matches with friends have no level.


class Cursor(forms.Form):
    before = forms.IntegerField(required=False, min_value=0, max_value=LARGEST_ID)
    after = forms.IntegerField(required=False, min_value=0, max_value=LARGEST_ID)


@dataclass(frozen=True)
class Results:
    tallies: list[Tally]

    @property
    def played(self) -> int:
        return sum(tally.played for tally in self.tallies)

    @property
    def won(self) -> int:
        return sum(tally.won for tally in self.tallies)

    @property
    def best_score(self) -> int:
        return max((tally.best_score for tally in self.tallies), default=0)

    @property
    def by_game(self) -> list[tuple[str, "Results"]]:
        games = groupby(self.tallies, lambda tally: tally.game_name)
        return [(name, Results(list(tallies))) for name, tallies in games]


def results_of(player: Player) -> Results:
    def place(tally: Tally) -> tuple[str, int, int]:
        return tally.game_name, tally.players, LEVEL_ORDER.index(tally.level)

    return Results(sorted(player.tallies.all(), key=place))


@require_safe
@never_cache
def profile(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    if player is None:
        return render(request, "pages/profile.html")
    context = {
        "player": player,
        "results": results_of(player),
        "page": page_of(player, LATEST),
        "running_scores": scoreboard.latest_of(player),
        "places": steps.places_shown(player, is_own=True),
    }
    return render(request, "pages/profile.html", context)


@require_safe
@never_cache
def history(request: HttpRequest) -> HttpResponse:
    cursor = Cursor(request.GET)
    if not cursor.is_valid():
        raise BadRequest("before and after must be whole numbers")
    player = find_player(request)
    page = page_of(player, PAGE_SIZE, **cursor.cleaned_data) if player else None
    return render(request, "pages/history.html", {"page": page})
