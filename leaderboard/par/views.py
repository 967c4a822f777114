from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from leaderboard.models import Challenge
from leaderboard.par.lines import Step
from leaderboard.par.playing import par_of
from matches.access import take_seat
from matches.looks import look_for


@require_safe
@cache_control(private=True, no_cache=True)
def beside_par(request: HttpRequest, match_id: UUID, hand: int, trick: int) -> HttpResponse:
    state, seat = take_seat(request, match_id)
    match = state.match
    if not match.is_over:
        raise Http404
    challenge = get_object_or_404(Challenge.objects.select_related("par"), seed=match.seed)
    context = {
        "match": match,
        "step": Step.at(match, par_of(challenge), hand, trick),
        "look": look_for(seat.player, match.game),
    }
    return render(request, "leaderboard/par/lines.html", context)
