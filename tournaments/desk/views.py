"""The desk, and the log of what was done at it."""

from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from tournaments.access import for_officials, office_of, tournament_at
from tournaments.desk import log, posted
from tournaments.desk.listing import Listing
from tournaments.models import Official
from tournaments.online.advancing import catch_up
from tournaments.pages.finding import LONGEST_QUERY
from tournaments.state import TournamentState

LINES_IN_A_PAGE = 50


@require_safe
@for_officials
def desk(request: HttpRequest, official: Official) -> HttpResponse:
    state = TournamentState.of(catch_up(official.tournament))
    played = (row.round for row in state.fixtures.values() if row.scores is not None)
    listing = Listing(
        state,
        sought=request.GET.get("q", "").strip()[:LONGEST_QUERY],
        round=next(iter(posted.numbers(request.GET, "round")), max(played, default=0)),
        done=next(iter(posted.numbers(request.GET, "done")), None),
        is_done_first="searched" in request.GET,
    )
    context = {
        "state": state,
        "official": official,
        "listing": listing,
        "last_round": state.rounds.get(len(state.rounds)),
        "today": timezone.localdate(),
        "most_minutes": posted.MOST_MINUTES,
    }
    return render(request, "tournaments/desk/desk.html", context)


@require_safe
def log_page(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    state = TournamentState.of(tournament_at(tournament_id))
    lines = state.tournament.log.select_related("official__player__user").order_by("-pk")
    page = Paginator(lines, LINES_IN_A_PAGE).get_page(request.GET.get("page"))
    names = log.Names(state.names)
    context = {
        "state": state,
        "official": office_of(request, state.tournament),
        "page": page,
        "lines": [(line, log.sentence(line, names), log.author(line)) for line in page],
        "names": list(names.values()),
    }
    return render(request, "tournaments/desk/log.html", context)
