"""A round: its draw, changes to that, its time, and whether there is to be another."""

from collections.abc import Collection
from functools import partial
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from tournaments import running, store
from tournaments.access import for_officials
from tournaments.confirming import Consent
from tournaments.desk import posted
from tournaments.errors import TieError
from tournaments.models import Official
from tournaments.refusals import TournamentError
from tournaments.state import TournamentState


class UnsettledError(TournamentError):
    """Its page asks who goes through, and sends the same form again with the answer."""

    template = "tournaments/desk/tie.html"


@require_POST
@for_officials
def draw(request: HttpRequest, official: Official) -> HttpResponse:
    number = posted.round_number(request.POST, official.tournament)
    with store.changing(official.tournament_id, official) as state:
        running.draw(state, number, Consent.of(request), partial(_settle, state, request.POST))
    return redirect("tournaments:desk", official.tournament_id)


@require_POST
@for_officials
def take_back_draw(request: HttpRequest, official: Official) -> HttpResponse:
    number = posted.round_number(request.POST, official.tournament)
    with store.changing(official.tournament_id, official) as state:
        running.take_back_draw(state, number, Consent.of(request))
    return redirect("tournaments:desk", official.tournament_id)


@require_POST
@for_officials
def swap(request: HttpRequest, official: Official) -> HttpResponse:
    entries = set(posted.numbers(request.POST, "one") + posted.numbers(request.POST, "other"))
    if len(entries) != 2:
        cause = _("Choose two different entries.")
        raise TournamentError(cause, official.tournament, HTTPStatus.BAD_REQUEST)
    with store.changing(official.tournament_id, official) as state:
        running.swap(state, min(entries), max(entries), Consent.of(request))
    return redirect("tournaments:desk", official.tournament_id)


@require_POST
@for_officials
def set_time(request: HttpRequest, official: Official) -> HttpResponse:
    number = posted.round_number(request.POST, official.tournament)
    limit = posted.time_limit(request.POST, official.tournament)
    with store.changing(official.tournament_id, official) as state:
        running.set_time(state, number, limit)
    return redirect("tournaments:desk", official.tournament_id)


@require_POST
@for_officials
def set_stopped(request: HttpRequest, official: Official, *, is_stopped: bool) -> HttpResponse:
    with store.changing(official.tournament_id, official) as state:
        running.set_stopped(state, Consent.of(request), is_stopped=is_stopped)
    return redirect("tournaments:desk", official.tournament_id)


def _settle(state: TournamentState, data: QueryDict, tie: TieError) -> Collection[int]:
    """Each tie has a field of its own, so an answer counts only for the tie that was shown."""
    field = "through_" + "_".join(map(str, sorted(tie.entries)))
    chosen = set(posted.numbers(data, field)) & set(tie.entries)
    if len(chosen) == tie.places:
        return sorted(chosen)
    question = ngettext(
        "These entries are level, and only %(places)d can go through.",
        "These entries are level, and only %(places)d of them can go through.",
        tie.places,
    )
    error = UnsettledError(question % {"places": tie.places}, state.tournament)
    error.context |= {
        "field": field,
        "places": tie.places,
        "level": {entry: state.names[entry] for entry in tie.entries},
        "chosen": chosen,
    }
    raise error
