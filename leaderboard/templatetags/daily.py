"""The daily challenge's share of other pages. They need `css/daily.css`."""

from datetime import timedelta
from typing import Any

from django import template
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import Player
from accounts.players import find_player, is_requester
from accounts.sharing import link_to_share
from leaderboard import attempts, days, results, streaks
from leaderboard.boards.ladder import Ladder
from leaderboard.boards.periods import Period
from leaderboard.models import Attempt, Challenge, Day
from leaderboard.models.days import score_of
from matches.models import Match, Occasion

register = template.Library()

CALENDAR_MONTHS = 3


@register.inclusion_tag("leaderboard/parts/teaser.html", takes_context=True)
def daily_teaser(context: template.Context) -> dict[str, Any]:
    today = days.today()
    return {"day": today, "levels": results.levels_of(today, find_player(context["request"]))}


@register.inclusion_tag("leaderboard/parts/offer.html", takes_context=True)
def daily_offer(context: template.Context) -> dict[str, Any]:
    return daily_teaser(context)


@register.inclusion_tag("leaderboard/parts/profile.html")
def daily_profile(player: Player | None) -> dict[str, Any]:
    today, scores = days.today().date, streaks.best_scores(player) if player else {}
    return {
        "today": today,
        "streaks": streaks.streaks(scores, today),
        "months": streaks.calendar(scores, today, CALENDAR_MONTHS),
    }


@register.inclusion_tag("leaderboard/parts/result.html", takes_context=True)
def daily_result(context: template.Context, match: Match) -> dict[str, Any]:
    request: HttpRequest = context["request"]
    challenge = Challenge.objects.select_related("day").filter(seed=match.seed).first()
    if challenge is None or not match.is_over:
        return {}
    shown = {
        "request": request,
        "is_counting": attempts.score_abandoned(
            challenge.day, challenge.level, find_player(request)
        ),
        "board_url": results.board_url(challenge.level, challenge.day_id),
    }
    related = Attempt.objects.select_related("challenge__day", "entry", "player")
    attempt = related.filter(match=match).first()
    ladder = Ladder.read(challenge.level, Period.around(challenge.day_id))
    if attempt is None:
        placing = ladder.placing(score_of(match.standing), is_listed=False)
        return shown | {"unranked": placing, "is_practice": match.occasion == Occasion.PRACTICE}
    if not is_requester(request, attempt.player):
        return shown
    return shown | {"result": results.Result.of(attempt, ladder), "back": match.get_absolute_url()}


@register.inclusion_tag("leaderboard/parts/share.html", takes_context=True)
def share_result(context: template.Context, result: results.Result) -> dict[str, Any]:
    link = link_to_share(context["request"], "leaderboard:daily")
    return {"text": f"{result.share_text}\n{link}"}


@register.inclusion_tag("leaderboard/parts/time_left.html")
def time_left(day: Day) -> dict[str, int]:
    seconds = max(0, (day.ends_at - timezone.now()) // timedelta(seconds=1))
    hours, minutes = divmod(-(-seconds // 60), 60)
    return {"seconds": seconds, "hours": hours, "minutes": minutes}
