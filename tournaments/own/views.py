"""A player's private page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from tournaments.access import entrant_with
from tournaments.state import TournamentState


@never_cache
def own(request: HttpRequest, entrant_key: str) -> HttpResponse:
    entrant = entrant_with(entrant_key)
    state = TournamentState.of(entrant.entry.tournament)
    mine = [each for each in state.fixtures.values() if entrant.entry.number in each.entries]
    context = {"state": state, "entrant": entrant, "fixtures": mine}
    return render(request, "tournaments/own/page.html", context)
