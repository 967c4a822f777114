"""The list of entries, which anybody may read and officials may paste into."""

from http import HTTPStatus
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.sharing import link_to_share
from tournaments.access import for_officials, office_of, tournament_at
from tournaments.confirming import Consent
from tournaments.entries import changes, entering, joining
from tournaments.entries.forms import ListForm
from tournaments.entries.preview import Preview
from tournaments.models import Official
from tournaments.online.advancing import catch_up
from tournaments.state import TournamentState


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def entries(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    if request.method == "POST":
        return _paste(request, tournament_id)
    tournament = catch_up(tournament_at(tournament_id))
    state, official = TournamentState.of(tournament), office_of(request, tournament)
    context: dict[str, object] = {"state": state, "official": official}
    if official:
        context["form"] = ListForm(tournament.entry_size)
        context["has_begun"] = joining.has_begun(state)
        context["shows_joining"] = "joining" in request.GET
    if official and tournament.entry_key:
        key = tournament.entry_key
        context["joining_link"] = link_to_share(request, "tournaments:join", tournament.pk, key)
    return render(request, "tournaments/entries/list.html", context)


@for_officials
def _paste(request: HttpRequest, official: Official) -> HttpResponse:
    form, consent = ListForm(official.tournament.entry_size, request.POST), Consent.of(request)
    if not form.is_valid():
        return _show(request, official, TournamentState.of(official.tournament), form, None)
    if not consent.is_given:
        state = TournamentState.of(official.tournament)
        return _show(request, official, state, form, _preview(request, state, form))
    with changes.naming(official) as state:
        preview = _preview(request, state, form)
        if preview.is_all_entered and consent.seen != preview.seen:
            messages.warning(request, _("Those entries are in already, so nothing was added."))
            return redirect(request.path)
        if is_agreed := preview.is_possible and consent.seen in ("", preview.seen):
            entering.add(state, preview.entries, official.player)
    if not is_agreed:
        return _show(request, official, state, form, preview)
    count = len(preview.entries)
    added = ngettext("%(count)d entry was added.", "%(count)d entries were added.", count)
    messages.success(request, added % {"count": count})
    return redirect(request.path)


def _preview(request: HttpRequest, state: TournamentState, form: ListForm) -> Preview:
    left_out, only_new = request.POST.getlist("leave_out"), request.POST.get("confirm") == "new"
    return Preview(state, form.cleaned_data["entries"], left_out, only_new=only_new)


def _show(
    request: HttpRequest,
    official: Official,
    state: TournamentState,
    form: ListForm,
    preview: Preview | None,
) -> HttpResponse:
    is_possible = preview and preview.is_possible
    context = {
        "state": state,
        "official": official,
        "form": form,
        "preview": preview,
        "has_changed": is_possible and "confirm" in request.POST,
    }
    status = HTTPStatus.OK if is_possible else HTTPStatus.BAD_REQUEST
    return render(request, "tournaments/entries/preview.html", context, status=status)
