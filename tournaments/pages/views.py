"""What anybody with a tournament's link sees."""

from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import reader_of
from accounts.sharing import link_to_share
from tournaments.access import current_state, office_of, tournament_at
from tournaments.online.advancing import catch_up
from tournaments.pages.finding import entrant_of, search, whereabouts_of
from tournaments.pages.podium import podium_of
from tournaments.pages.regulations import regulations_of
from tournaments.pages.rounds import shown_round
from tournaments.pages.slides import slides_of
from tournaments.state import TournamentState


@require_safe
@never_cache
def tournament(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    state = current_state(tournament_id)
    entrant = entrant_of(state, reader_of(request))
    context = _frame(request, state) | {
        "podium": podium_of(state),
        "entrant": entrant,
        "own": whereabouts_of(state, entrant.entry) if entrant else None,
        "search": search(state, request.GET.get("name", "")),
        "round": shown_round(state, request.GET.get("round", "")),
        "entered": [state.entries[number] for number in state.competition.active],
        "regulations": regulations_of(state),
        "link": link_to_share(request, "tournaments:tournament", tournament_id),
    }
    return render(request, "tournaments/pages/tournament.html", context)


@require_safe
@never_cache
def standings(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    context = _frame(request, current_state(tournament_id))
    return render(request, "tournaments/pages/standings.html", context)


@require_safe
@never_cache
def projector(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    """It shows nothing private, whoever has signed in at the projector."""
    state = current_state(tournament_id)
    current = shown_round(state)
    page = Paginator(slides_of(state, current), 1).get_page(request.GET.get("page"))
    context = {
        "state": state,
        "round": current,
        "slides": page.paginator.object_list,
        "page": page.number,
        "next_page": page.next_page_number() if page.has_next() else 1,
        "is_paused": "paused" in request.GET,
        "link": link_to_share(request, "tournaments:tournament", tournament_id),
    }
    return render(request, "tournaments/projector/page.html", context)


@require_safe
@never_cache
def version(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    """Every open page asks, so it takes one query. It has no content while `seen` is current."""
    current = str(catch_up(tournament_at(tournament_id)).version)
    if request.GET.get("seen") == current:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return HttpResponse(current, content_type="text/plain")


def _frame(request: HttpRequest, state: TournamentState) -> dict[str, Any]:
    return {
        "state": state,
        "official": office_of(request, state.tournament),
        "is_indexable": state.tournament.is_listed,
    }
