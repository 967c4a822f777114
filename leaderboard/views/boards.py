"""The public boards, and the comparison of two attempts."""

from http import HTTPStatus
from typing import Any, cast

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.higher_apps import steps
from accounts.models import Player
from accounts.players import find_player
from games.names import LEVEL_NAMES, games_in_order
from leaderboard import attempts, comparing, days, results
from leaderboard.boards import chart, paging
from leaderboard.boards.lines import Line, UnlistedLine, with_par
from leaderboard.boards.periods import Period
from leaderboard.boards.ranking import Ranking
from leaderboard.models import Attempt, Day, Entry, Span
from leaderboard.par.playing import may_see_points, par_of, par_to_show
from leaderboard.refusals import LeaderboardError
from leaderboard.views import parameters
from matches.models import Match


@require_safe
def board(request: HttpRequest) -> HttpResponse:
    today, player = days.today(), find_player(request)
    day = parameters.read_day(request.GET.get("date"), today)
    game = parameters.read_game(request.GET.get("game"))
    contest = parameters.read_board(request.GET, game, player, day)
    period = Period.around(day.date, parameters.read_span(request.GET.get("period")))
    is_counting = period.span == Span.DAY and attempts.score_abandoned_on(day, contest, player)
    ranking = Ranking.read(contest, period)
    number = parameters.read_page(request.GET.get("page"), paging.last_page(ranking))
    mine = results.attempt_at(day, contest, player) if period.span == Span.DAY else None
    own = _own_entry(ranking, player, mine)
    page, first = paging.page_of(ranking, number, own), days.first_date()
    earlier, later = period.neighbours(first, today.date)
    context: dict[str, Any] = {
        "contest": contest,
        "games": games_in_order(),
        "levels": LEVEL_NAMES.items(),
        "spans": Span.choices,
        "period": period,
        "day": day,
        "today": today,
        "first": first,
        "earlier": earlier,
        "later": later,
        "size": ranking.board.size,
        "breaks_ties": ranking.board.breaks_ties,
        "is_counting": is_counting,
        "page": page,
        "placing": page.own and page.own.placing,
        "player": player,
    }
    if period.span == Span.DAY:
        context |= _about_the_day(day, ranking, page, mine)
    else:
        context |= {
            "settled_to": days.last_settled_date(period.start, period.last),
            "shows_points": True,
            "lines": page.rows_with_own,
        }
    return render(request, "leaderboard/board.html", context)


def _own_entry(ranking: Ranking, player: Player | None, mine: Attempt | None) -> Entry | None:
    """On a day's board it has come with their attempt."""
    if entry := getattr(mine, "entry", None):
        entry.player = player
        return cast(Entry, entry)
    return ranking.entry_of(player.pk) if player else None


def _about_the_day(
    day: Day, ranking: Ranking, page: paging.BoardPage, mine: Attempt | None
) -> dict[str, Any]:
    par = par_to_show(day, ranking.board.contest, mine)
    lines: list[Line] = [*page.rows_with_own]
    if mine and page.own:
        result: results.AttemptResult | None = results.AttemptResult(mine, page.own.placing)
    elif result := results.AttemptResult.of(mine, ranking):
        lines.append(UnlistedLine(result.placing.rank, result.attempt.mark))
    shows_points = may_see_points(day, mine)
    shown = [*(row.entry.attempt_id for row in page.rows_with_own), mine and mine.pk]
    strengths = shows_points and steps.strengths_in(Match.objects.filter(attempt__in=shown))
    return {
        "is_daily": True,
        "attempt": mine,
        "result": result,
        "placing": result and result.placing,
        "shows_points": shows_points,
        "strengths": strengths,
        "par": par,
        "lines": with_par(lines, par),
        "bars": chart.bars(
            ranking.board.scores,
            result.attempt.score if result else None,
            par.score if par else None,
        ),
    }


@require_safe
def compare(request: HttpRequest, attempt_id: int) -> HttpResponse:
    listed = Attempt.objects.filter(entry__isnull=False)
    theirs = get_object_or_404(
        listed.select_related("challenge__day", "player__user", "entry"), pk=attempt_id
    )
    challenge, player = theirs.challenge, find_player(request)
    attempts.score_abandoned(challenge, player)
    mine = results.attempts_of(player).filter(challenge=challenge).first()
    if not (challenge.day and may_see_points(challenge.day, mine)):
        reason = _("Finish your own attempt first: other players’ points would spoil the deals.")
        raise LeaderboardError(reason, HTTPStatus.FORBIDDEN)
    if mine == theirs:
        mine = None
    par = par_of(challenge)
    context = {
        "challenge": challenge,
        "theirs": theirs,
        "mine": mine,
        "par": par,
        "hands": comparing.compare(theirs, mine, par),
    }
    return render(request, "leaderboard/compare.html", context)
