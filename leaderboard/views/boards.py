"""The public boards, and the comparison of two attempts."""

from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.models import Player
from accounts.players import find_player
from games.names import LEVEL_NAMES
from leaderboard import attempts, comparing, days, results
from leaderboard.boards import chart, paging
from leaderboard.boards.ladder import Ladder
from leaderboard.boards.periods import Period
from leaderboard.models import Attempt, Day, Span
from leaderboard.refusals import LeaderboardError
from leaderboard.views import parameters


@require_safe
def board(request: HttpRequest) -> HttpResponse:
    today, player = days.today(), find_player(request)
    day = parameters.read_day(request.GET.get("date"), today)
    level = parameters.read_level_or_usual(request.GET.get("level"), player, day)
    period = Period.around(day.date, parameters.read_span(request.GET.get("period")))
    is_counting = period.span == Span.DAY and attempts.score_abandoned(day, level, player)
    ladder = Ladder.read(level, period)
    number = parameters.read_page(request.GET.get("page"), paging.last_page(ladder))
    page, first = paging.page_of(ladder, number, player), days.first_date()
    earlier, later = period.neighbours(first, today.date)
    context: dict[str, Any] = {
        "level": level,
        "level_name": LEVEL_NAMES[level],
        "levels": LEVEL_NAMES.items(),
        "spans": Span.choices,
        "period": period,
        "day": day,
        "today": today,
        "first": first,
        "earlier": earlier,
        "later": later,
        "size": ladder.board.size,
        "is_counting": is_counting,
        "page": page,
        "placing": page.own and page.own.placing,
        "player": player,
    }
    if period.span == Span.DAY:
        context |= _about_the_day(day, ladder, player)
    else:
        context |= {
            "settled_to": days.last_settled_date(period.start, period.last),
            "shows_points": True,
        }
    return render(request, "leaderboard/board.html", context)


def _about_the_day(day: Day, ladder: Ladder, player: Player | None) -> dict[str, Any]:
    mine = results.attempt_at(day, ladder.board.level, player)
    result = results.AttemptResult.of(mine, ladder)
    return {
        "is_daily": True,
        "attempt": mine,
        "result": result,
        "placing": result and result.placing,
        "shows_points": comparing.may_see_points(day, mine),
        "bars": chart.bars(ladder.board.scores, result.attempt.score if result else None),
    }


@require_safe
def compare(request: HttpRequest, attempt_id: int) -> HttpResponse:
    listed = Attempt.objects.filter(entry__isnull=False)
    theirs = get_object_or_404(
        listed.select_related("challenge__day", "player__user", "entry"), pk=attempt_id
    )
    day, level = theirs.challenge.day, theirs.challenge.level
    player = find_player(request)
    attempts.score_abandoned(day, level, player)
    mine = results.attempt_at(day, level, player)
    if not comparing.may_see_points(day, mine):
        reason = _("Finish your own attempt first: other players’ points would spoil the deals.")
        raise LeaderboardError(reason, HTTPStatus.FORBIDDEN)
    if mine == theirs:
        mine = None
    context = {
        "day": day,
        "theirs": theirs,
        "mine": mine,
        "hands": comparing.compare(theirs, mine),
        "board_url": results.board_url(level, day.date),
    }
    return render(request, "leaderboard/compare.html", context)
