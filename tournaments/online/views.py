from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from tournaments import store
from tournaments.access import for_officials
from tournaments.confirming import Consent
from tournaments.models import Official
from tournaments.online import moving


@require_POST
@for_officials
def move(request: HttpRequest, official: Official, number: int) -> HttpResponse:
    with store.changing(official.tournament_id, official) as state:
        moving.move(state, number, Consent.of(request), is_online="online" in request.POST)
    return redirect("tournaments:desk", official.tournament_id)
