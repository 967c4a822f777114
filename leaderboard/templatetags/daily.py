"""The daily challenge's share of other pages. They need `css/daily.css`."""

from datetime import timedelta
from typing import Any

from django import template
from django.utils import timezone

from accounts.models import Player
from accounts.players import find_player
from accounts.sharing import link_to_share
from leaderboard import days, results, streaks
from leaderboard.models import Day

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


@register.inclusion_tag("leaderboard/parts/share.html", takes_context=True)
def share_result(context: template.Context, result: results.AttemptResult) -> dict[str, Any]:
    link = link_to_share(context["request"], "leaderboard:daily")
    return {"text": f"{result.share_text}\n{link}"}


@register.inclusion_tag("leaderboard/parts/time_left.html")
def time_left(day: Day) -> dict[str, int]:
    seconds = max(0, (day.ends_at - timezone.now()) // timedelta(seconds=1))
    hours, minutes = divmod(-(-seconds // 60), 60)
    return {"seconds": seconds, "hours": hours, "minutes": minutes}
