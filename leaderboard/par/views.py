from http import HTTPStatus
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts.costly_work import BusyError
from games.looks import Look
from leaderboard.models import Challenge
from leaderboard.par.lines import Step
from leaderboard.par.playing import par_of
from leaderboard.refusals import LeaderboardError
from matches.access import take_seat
from notices import inbox


@require_safe
@cache_control(private=True, no_cache=True)
def beside_par(request: HttpRequest, match_id: UUID, hand: int, trick: int) -> HttpResponse:
    state, seat = take_seat(request, match_id)
    match = state.match
    if not match.is_over:
        raise Http404
    challenge = get_object_or_404(Challenge.objects.select_related("par"), seed=match.seed)
    if not challenge.is_closed:
        reason = _("Hard’s line opens once this challenge has closed, so that nobody can copy it.")
        raise LeaderboardError(reason, HTTPStatus.FORBIDDEN)
    if (par := par_of(challenge)) is None:
        raise BusyError
    context = {
        "match": match,
        "step": Step.at(match, par, hand, trick),
        "look": Look.of(match.game),
    }
    if seat.player:
        inbox.mark_read(seat.player, match.pk)
    return render(request, "leaderboard/par/lines.html", context)
