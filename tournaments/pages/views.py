"""What anybody with a tournament's link sees."""

from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.access import office_of, tournament_at
from tournaments.online.advancing import catch_up
from tournaments.pages.listings import listings_in
from tournaments.state import TournamentState


@require_safe
@never_cache
def tournament(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    state = _state(tournament_id)
    context = _frame(request, state) | {"listings": listings_in(state, len(state.rounds))}
    return render(request, "tournaments/pages/tournament.html", context)


@require_safe
@never_cache
def standings(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    context = _frame(request, _state(tournament_id))
    return render(request, "tournaments/pages/standings.html", context)


@require_safe
@never_cache
def version(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    """Every open page asks, so it takes one query. It has no content while `seen` is current."""
    current = str(catch_up(tournament_at(tournament_id)).version)
    if request.GET.get("seen") == current:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return HttpResponse(current, content_type="text/plain")


def _state(tournament_id: UUID) -> TournamentState:
    return TournamentState.of(catch_up(tournament_at(tournament_id)))


def _frame(request: HttpRequest, state: TournamentState) -> dict[str, Any]:
    return {
        "state": state,
        "official": office_of(request, state.tournament),
        "is_indexable": state.tournament.is_listed,
    }
