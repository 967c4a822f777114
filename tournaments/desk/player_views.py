"""Sending and confirming a result by a private link."""

from collections.abc import Callable, Sequence
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.limits import rate_limited
from tournaments import store
from tournaments.access import entrant_with
from tournaments.desk import posted
from tournaments.models import Entrant, LogLine, StoredFixture
from tournaments.refusals import TournamentError
from tournaments.state import TournamentState

Act = Callable[[TournamentState, StoredFixture, int, Sequence[int]], None]


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@rate_limited("take_part")
def answer(request: HttpRequest, entrant_key: str, number: int, act: Act) -> HttpResponse:
    entrant = entrant_with(entrant_key)
    if request.method != "POST":  # A refused score's page has this address.
        return redirect(entrant)
    tournament = entrant.entry.tournament
    try:
        with store.changing(tournament.pk, LogLine.Source.PLAYERS) as state:
            entry = entrant_with(entrant_key).entry.number  # A substitute may have just come in.
            fixture = _own_fixture(request, state, number, entry)
            act(state, fixture, entry, posted.scores(request.POST, tournament))
    except TournamentError as error:
        if error.status != HTTPStatus.BAD_REQUEST:
            raise
        return _refused_score(request, entrant, number, error)
    return redirect(entrant)


def _own_fixture(
    request: HttpRequest, state: TournamentState, number: int, entry: int
) -> StoredFixture:
    fixture = posted.fixture(state, number, request.POST)
    if entry not in fixture.entries:
        cause = _("You can send a result only for your own table.")
        raise TournamentError(cause, state.tournament, HTTPStatus.FORBIDDEN)
    return fixture


def _refused_score(
    request: HttpRequest, entrant: Entrant, number: int, error: TournamentError
) -> HttpResponse:
    state = TournamentState.of(entrant.entry.tournament)
    fixture = _own_fixture(request, state, number, entrant.entry.number)
    context = {"state": state, "entrant": entrant, "fixture": fixture, "refusal": str(error)}
    return render(request, "tournaments/desk/players_refused.html", context, status=error.status)
