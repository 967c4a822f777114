"""The list of tournaments, and a tournament's set-up."""

from contextlib import suppress
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.limits import rate_limited
from accounts.players import ensure_player, reader_of
from accounts.templatetags.untranslated import mark_names
from games.names import all_games_in_order, local_game
from tournaments.access import for_the_organiser, tournament_at
from tournaments.confirming import Consent
from tournaments.models import Official
from tournaments.refusals import NoTournamentError, TournamentError
from tournaments.setup import listing, organising
from tournaments.setup.forms import DetailsForm, SetupForm, UnderWayForm, settings_form
from tournaments.setup.plan_form import at_game, choices_in, usual_choices
from tournaments.state import TournamentState

ESTIMATE = "estimate"  # The button that only asks for the rounds and times again.


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    visitor = reader_of(request)
    own = listing.own(visitor)
    context = {"own": own, "listed": listing.listed(visitor, apart_from=own)}
    return render(request, "tournaments/setup/index.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@rate_limited("organise")
def new(request: HttpRequest) -> HttpResponse:
    if _is_saving(request):
        return _create(request)
    initial = _like(request.GET["like"]) if "like" in request.GET else usual_choices(local_game())
    form = SetupForm(request.POST or None, at_game(initial, request.GET.get("game")))
    return _show(request, "new", form)


@rate_limited("new_tournament")
def _create(request: HttpRequest) -> HttpResponse:
    form = SetupForm(request.POST, {})
    if form.is_valid():
        try:
            return redirect(organising.create(ensure_player(request), form.plan(), form.details))
        except TournamentError as error:
            form.add_error(None, str(error))
    return _show(request, "new", form)


@require_http_methods(["GET", "HEAD", "POST"])
@for_the_organiser
def settings(request: HttpRequest, organiser: Official) -> HttpResponse:
    if _is_saving(request):
        with organising.as_organiser(organiser) as state:
            form = settings_form(request.POST, state)
            if form.is_valid():
                organising.change(state, form.plan(), form.details, Consent.of(request))
                messages.success(request, _("The settings are saved."))
                return redirect(state.tournament)
    else:
        state = TournamentState.of(organiser.tournament)
        form = settings_form(request.POST or None, state, request.GET.get("game"))
    page = "under_way" if isinstance(form, UnderWayForm) else "settings"
    return _show(request, page, form, state=state, official=organiser)


@require_POST
@for_the_organiser
def delete(request: HttpRequest, organiser: Official) -> HttpResponse:
    name = organiser.tournament.name
    organising.delete(organiser)
    news = _("You have deleted %(tournament)s.") % {"tournament": name}
    messages.success(request, mark_names(news, name))
    return redirect("tournaments:index")


def _is_saving(request: HttpRequest) -> bool:
    return request.method == "POST" and ESTIMATE not in request.POST


def _like(tournament_id: str) -> dict[str, Any]:
    """Its date and its listing are left behind."""
    with suppress(ValueError):
        tournament = tournament_at(UUID(tournament_id))
        choices = choices_in(tournament.plan, tournament.entries.count())
        return choices | {
            each: getattr(tournament, each) for each in ("name", "days", "wait_minutes")
        }
    raise NoTournamentError


def _show(request: HttpRequest, page: str, form: DetailsForm, **context: object) -> HttpResponse:
    is_refused = _is_saving(request)
    if not is_refused:
        form.errors.pop("name", None)  # It is too soon to miss it.
    context |= {"form": form, "games": all_games_in_order(), "is_refused": is_refused}
    status = HTTPStatus.BAD_REQUEST if is_refused else HTTPStatus.OK
    return render(request, f"tournaments/setup/{page}.html", context, status=status)
