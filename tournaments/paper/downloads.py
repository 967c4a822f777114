"""The files that anyone with a tournament's link may take away."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.access import tournament_at
from tournaments.paper.record import record_of
from tournaments.state import TournamentState


@require_safe
@never_cache
def record(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    state = TournamentState.of(tournament_at(tournament_id))
    return JsonResponse(record_of(state), json_dumps_params={"ensure_ascii": False})
