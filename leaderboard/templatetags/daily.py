"""The daily challenge's share of other pages. They need `css/daily.css`."""

from datetime import date, timedelta
from typing import Any

from django import template
from django.utils import timezone

from accounts.models import Player
from accounts.players import find_player
from accounts.sharing import link_to_share
from leaderboard import days, results, streaks, usual_choices
from leaderboard.links.news import news_for
from leaderboard.models import Day, HiddenPlayer
from leaderboard.par.offers import lines_opened_to
from leaderboard.par.trend import Trend
from leaderboard.sharing import share_text

register = template.Library()

CALENDAR_MONTHS = 3


@register.inclusion_tag("leaderboard/parts/teaser.html", takes_context=True)
def daily_teaser(context: template.Context) -> dict[str, Any]:
    return daily_offer(context, usual_choices.usual_contest(find_player(context["request"])).game)


@register.inclusion_tag("leaderboard/parts/offer.html", takes_context=True)
def daily_offer(context: template.Context, game: str) -> dict[str, Any]:
    today = days.today()
    offers = results.offers_of(today, find_player(context["request"])).values()
    return {"day": today, "game": game, "offers": [o for o in offers if o.contest.game == game]}


@register.inclusion_tag("leaderboard/links/news.html", takes_context=True)
def link_news(context: template.Context) -> dict[str, Any]:
    player = find_player(context["request"])
    return {"news": news_for(player) if player else []}


@register.inclusion_tag("leaderboard/par/offers.html", takes_context=True)
def opened_lines(context: template.Context) -> dict[str, Any]:
    player = find_player(context["request"])
    return {"offers": lines_opened_to(player) if player else []}


@register.inclusion_tag("leaderboard/parts/profile.html")
def daily_profile(player: Player) -> dict[str, Any]:
    today, scores = days.today().date, streaks.best_scores(player.pk)
    return {
        "today": today,
        "streaks": streaks.streaks(scores, today),
        "months": streaks.calendar(scores, today, CALENDAR_MONTHS),
        "trend": Trend.of(player),
    }


@register.simple_tag(takes_context=True)
def own_hiding(context: template.Context) -> HiddenPlayer | None:
    user = context["request"].user
    return HiddenPlayer.objects.filter(player__user=user.pk).first() if user.pk else None


@register.inclusion_tag("site/share.html", takes_context=True)
def share_result(
    context: template.Context, result: results.AttemptResult, first: date | None = None
) -> dict[str, Any]:
    link = link_to_share(context["request"], "leaderboard:daily")
    return {"text": f"{share_text(result, first)}\n{link}?{result.attempt.challenge.contest.query}"}


@register.inclusion_tag("leaderboard/parts/time_left.html")
def time_left(day: Day) -> dict[str, int]:
    seconds = max(0, (day.ends_at - timezone.now()) // timedelta(seconds=1))
    hours, minutes = divmod(-(-seconds // 60), 60)
    return {"seconds": seconds, "hours": hours, "minutes": minutes}
