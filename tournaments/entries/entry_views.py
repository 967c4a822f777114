"""One entry's page, for officials."""

from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from tournaments import running, store
from tournaments.access import for_officials
from tournaments.confirming import Consent
from tournaments.entries import changes
from tournaments.entries.forms import CorrectionForm, SubstituteForm
from tournaments.entries.private_links import cards_of
from tournaments.models import Official
from tournaments.state import TournamentState


@require_http_methods(["GET", "HEAD", "POST"])
@for_officials
def entry_page(request: HttpRequest, official: Official, entry: int) -> HttpResponse:
    state = TournamentState.of(official.tournament)
    if request.method != "POST":
        return _show(request, official, state, entry)
    form = CorrectionForm(changes.entry_in(state, entry), request.POST)
    if not form.is_valid():
        return _show(request, official, state, entry, correction=form)
    with changes.naming(official) as state:
        changes.correct(state, entry, form.corrections, official.player)
    messages.success(request, _("The names are saved."))
    return redirect("tournaments:entry", official.tournament_id, entry)


@require_POST
@for_officials
def substitute(request: HttpRequest, official: Official, entry: int) -> HttpResponse:
    state = TournamentState.of(official.tournament)
    form = SubstituteForm(changes.entry_in(state, entry), request.POST)
    if not form.is_valid():
        return _show(request, official, state, entry, substitution=form)
    leaving, name = form.cleaned_data["leaving"], form.cleaned_data["substitute"]
    with changes.naming(official) as state:
        changes.substitute(state, entry, leaving, name, official.player, Consent.of(request))
    messages.success(request, _("The substitute is in. Give them their private link."))
    return redirect("tournaments:entry", official.tournament_id, entry)


@require_POST
@for_officials
def withdraw(request: HttpRequest, official: Official, entry: int) -> HttpResponse:
    with store.changing(official.tournament_id, official) as state:
        running.withdraw(state, changes.entry_in(state, entry).number, Consent.of(request))
    return redirect("tournaments:entry", official.tournament_id, entry)


@require_POST
@for_officials
def reinstate(request: HttpRequest, official: Official, entry: int) -> HttpResponse:
    with store.changing(official.tournament_id, official) as state:
        running.reinstate(state, changes.entry_in(state, entry).number, Consent.of(request))
    return redirect("tournaments:entry", official.tournament_id, entry)


@require_POST
@for_officials
def remove(request: HttpRequest, official: Official, entry: int) -> HttpResponse:
    with store.changing(official.tournament_id, official) as state:
        changes.remove(state, entry, Consent.of(request))
    messages.success(request, _("The entry was removed."))
    return redirect("tournaments:entries", official.tournament_id)


def _show(
    request: HttpRequest,
    official: Official,
    state: TournamentState,
    number: int,
    **refused_form: CorrectionForm | SubstituteForm,
) -> HttpResponse:
    entry = changes.entry_in(state, number)
    context = {
        "state": state,
        "official": official,
        "entry": entry,
        "cards": cards_of(request, [entry]),
        "was_drawn": changes.was_drawn(state, number),
        "correction": CorrectionForm(entry),
        "substitution": SubstituteForm(entry),
    }
    status = HTTPStatus.BAD_REQUEST if refused_form else HTTPStatus.OK
    return render(request, "tournaments/entries/entry.html", context | refused_form, status=status)
