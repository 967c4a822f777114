"""One table's result: entering it, correcting it, a forfeit, and taking it back."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from tournaments import running, store
from tournaments.access import for_officials
from tournaments.confirming import Consent
from tournaments.desk import posted
from tournaments.desk.tables import Table
from tournaments.models import Official
from tournaments.refusals import TournamentError
from tournaments.state import TournamentState


@require_http_methods(["GET", "HEAD", "POST"])
@for_officials
def result(request: HttpRequest, official: Official, number: int) -> HttpResponse:
    if request.method != "POST":
        return _table_page(request, official, number)
    try:
        with store.changing(official.tournament_id, official) as state:
            posted.fixture(state, number, request.POST)
            scores = posted.scores(request.POST, state.tournament)
            running.enter_result(state, number, scores, Consent.of(request))
    except TournamentError as error:
        if error.status != HTTPStatus.BAD_REQUEST:
            raise
        return _table_page(request, official, number, refusal=str(error))
    return _to_the_desk(request, official, number)


@require_POST
@for_officials
def forfeit(request: HttpRequest, official: Official, number: int) -> HttpResponse:
    with store.changing(official.tournament_id, official) as state:
        posted.fixture(state, number, request.POST)
        if not (absent := posted.numbers(request.POST, "entry")):
            raise TournamentError(_("Tick who forfeits."), state.tournament, HTTPStatus.BAD_REQUEST)
        running.forfeit(state, number, absent, Consent.of(request))
    return _to_the_desk(request, official, number)


@require_POST
@for_officials
def take_back(request: HttpRequest, official: Official, number: int) -> HttpResponse:
    with store.changing(official.tournament_id, official) as state:
        posted.fixture(state, number, request.POST)
        running.take_back_result(state, number, Consent.of(request))
    return _to_the_desk(request, official, number)


def _table_page(
    request: HttpRequest, official: Official, number: int, refusal: str = ""
) -> HttpResponse:
    state = TournamentState.of(official.tournament)
    table = Table(state, posted.fixture(state, number, request.POST), request.POST)
    context = {"state": state, "official": official, "table": table, "refusal": refusal}
    status = HTTPStatus.BAD_REQUEST if refusal else HTTPStatus.OK
    return render(request, "tournaments/desk/table_page.html", context, status=status)


def _to_the_desk(request: HttpRequest, official: Official, number: int) -> HttpResponse:
    """To the table's place in the list, or to the search box if that is how it was found."""
    desk, tournament = "tournaments:desk", [official.tournament_id]
    if "searched" in request.POST:
        return redirect(reverse(desk, args=tournament, query={"done": number, "searched": "on"}))
    return redirect(reverse(desk, args=tournament, query={"done": number}, fragment="done"))
