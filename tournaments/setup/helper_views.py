"""The list of helpers, and the link that makes one."""

from http import HTTPStatus
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.limits import rate_limited
from accounts.players import ensure_player, find_player
from accounts.sharing import link_to_share
from matches.nicknames import SitterForm, last_nickname
from tournaments.access import for_officials, for_the_organiser, office_of, tournament_at
from tournaments.models import Official
from tournaments.setup import helping
from tournaments.state import TournamentState


@require_safe
@for_officials
def helpers(request: HttpRequest, official: Official) -> HttpResponse:
    tournament = official.tournament
    everyone = tournament.officials.select_related("player__user").order_by("-is_organiser", "pk")
    context = {
        "state": TournamentState.of(tournament),
        "official": official,
        "officials": everyone,
        "most": helping.MOST_HELPERS,
    }
    if official.is_organiser:
        route = "tournaments:help_out"
        context["link"] = link_to_share(request, route, tournament.pk, tournament.helper_key)
    return render(request, "tournaments/setup/helpers.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@rate_limited("take_part")
def help_out(request: HttpRequest, tournament_id: UUID, helper_key: str) -> HttpResponse:
    tournament = tournament_at(tournament_id)
    if office_of(request, tournament):
        return redirect("tournaments:desk", tournament_id)
    helping.check_link(tournament, helper_key)
    form = SitterForm(
        request.POST if request.method == "POST" else None,
        initial={"nickname": last_nickname(find_player(request))},
        as_guest=not request.user.is_authenticated,
    )
    if form.is_valid():
        helping.join(ensure_player(request), form.chosen_nickname, tournament_id, helper_key)
        messages.success(request, _("You are now a helper."))
        return redirect("tournaments:desk", tournament_id)
    status = HTTPStatus.BAD_REQUEST if form.is_bound else HTTPStatus.OK
    context = {"tournament": tournament, "form": form}
    return render(request, "tournaments/setup/help_out.html", context, status=status)


@require_POST
@for_officials
def step_down(request: HttpRequest, official: Official) -> HttpResponse:
    helping.step_down(official)
    messages.success(request, _("You are no longer a helper."))
    return redirect(official.tournament)


@require_POST
@for_the_organiser
def renew_link(request: HttpRequest, organiser: Official) -> HttpResponse:
    helping.renew_link(organiser)
    messages.success(request, _("The helpers’ link is new. The old one no longer works."))
    return redirect("tournaments:helpers", organiser.tournament_id)


@require_POST
@for_the_organiser
def remove(request: HttpRequest, organiser: Official, helper_id: int) -> HttpResponse:
    helping.remove(organiser, helper_id)
    messages.success(request, _("The helper is removed, and the old link no longer works."))
    return redirect("tournaments:helpers", organiser.tournament_id)


@require_POST
@for_the_organiser
def hand_over(request: HttpRequest, organiser: Official, helper_id: int) -> HttpResponse:
    helping.hand_over(organiser, helper_id)
    messages.success(request, _("The tournament has a new organiser, and you are a helper."))
    return redirect("tournaments:helpers", organiser.tournament_id)
