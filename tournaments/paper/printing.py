"""Pages to print on A4. They hold nothing that the tournament's link does not show anyway."""

from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.sharing import link_to_share
from tournaments.access import office_of, tournament_at
from tournaments.online.advancing import catch_up
from tournaments.pages.listings import listings_in
from tournaments.paper import sheets
from tournaments.refusals import TournamentError
from tournaments.state import TournamentState
from tournaments.wording import round_names


@require_safe
@never_cache
def draw(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    context = _with_a_round(request, tournament_id)
    context["directions"] = sheets.directions(context["state"], context["listings"])
    return render(request, "tournaments/paper/draw.html", context)


@require_safe
@never_cache
def slips(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    context = _with_a_round(request, tournament_id)
    context["slips"] = sheets.slips(context["state"].tournament.variant, context["listings"])
    return render(request, "tournaments/paper/slips.html", context)


@require_safe
@never_cache
def standings(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    return render(request, "tournaments/paper/standings.html", _frame(request, tournament_id))


def _frame(request: HttpRequest, tournament_id: UUID) -> dict[str, Any]:
    tournament = catch_up(tournament_at(tournament_id))
    return {
        "state": TournamentState.of(tournament),
        "official": office_of(request, tournament),
        "link": link_to_share(request, "tournaments:tournament", tournament.pk),
    }


def _with_a_round(request: HttpRequest, tournament_id: UUID) -> dict[str, Any]:
    """The one that is asked for, or else the latest."""
    context = _frame(request, tournament_id)
    state = context["state"]
    names = round_names(state.competition)[: len(state.competition.rounds)]
    rounds = {str(number): name for number, name in enumerate(names, 1)}
    chosen = request.GET.get("round") or str(len(rounds))
    if chosen not in rounds:
        cause = _("That round has not been drawn yet.")
        raise TournamentError(cause, state.tournament, HTTPStatus.NOT_FOUND)
    listings = listings_in(state, int(chosen))
    return context | {
        "rounds": rounds,
        "chosen": chosen,
        "round_name": rounds[chosen],
        "listings": listings,
    }
