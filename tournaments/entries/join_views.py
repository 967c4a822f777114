from http import HTTPStatus
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.limits import rate_limited
from accounts.players import ensure_player, reader_of
from games.house_rules import length_line
from tournaments import store
from tournaments.access import for_officials, office_of, tournament_at
from tournaments.entries import joining
from tournaments.entries.forms import JoinForm
from tournaments.models import Official
from tournaments.online.advancing import catch_up
from tournaments.state import TournamentState


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@rate_limited("take_part")
def join(request: HttpRequest, tournament_id: UUID, entry_key: str) -> HttpResponse:
    tournament, visitor = catch_up(tournament_at(tournament_id)), reader_of(request)
    if entrant := joining.place_of(visitor, tournament):
        return redirect(entrant)
    state = TournamentState.of(tournament)
    joining.check_may_join(state, entry_key, visitor)
    typed = request.POST if request.method == "POST" else None
    form = JoinForm(state, request.user.get_username(), typed)
    already_in = form.names_already_in() if form.is_valid() else []
    if form.is_valid() and set(already_in) <= set(request.POST.getlist("namesake")):
        entrant = joining.join(tournament, entry_key, form.names, ensure_player(request))
        messages.success(request, _("You are on the list. This page is yours: keep its link."))
        return redirect(entrant)
    variant = tournament.variant
    context = {
        "state": state,
        "official": office_of(request, tournament),
        "form": form,
        "already_in": already_in,
        "usual_length": variant.is_usual_length and length_line(variant),
    }
    status = HTTPStatus.BAD_REQUEST if form.errors else HTTPStatus.OK
    return render(request, "tournaments/entries/join.html", context, status=status)


@require_POST
@for_officials
def set_joining(request: HttpRequest, official: Official) -> HttpResponse:
    with store.changing(official.tournament_id, official) as state:
        joining.set_link(state, is_open="open" in request.POST)
    page = reverse("tournaments:entries", args=[official.tournament_id])
    return redirect(f"{page}?joining#joining")
