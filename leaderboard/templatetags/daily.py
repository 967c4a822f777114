"""The daily challenge's share of other pages. They need `css/daily.css`."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import Any

from django import template
from django.http import HttpRequest
from django.utils import timezone
from django.utils.html import format_html

from accounts.models import Player
from accounts.players import find_player
from accounts.sharing import link_to_share
from games.rules import STOCK_GAMES, Game
from leaderboard import days, results, streaks, usual_choices
from leaderboard.models import Day, HiddenPlayer
from leaderboard.par.trend import Trend
from leaderboard.sharing import share_text

register = template.Library()

CALENDAR_MONTHS = 3


@register.inclusion_tag("leaderboard/parts/teaser.html", takes_context=True)
def daily_teaser(context: template.Context, player: Player | None) -> dict[str, Any]:
    return _todays_one(context["request"], player, STOCK_GAMES)


@register.inclusion_tag("leaderboard/parts/offer.html", takes_context=True)
def daily_offer(context: template.Context, game: Game) -> dict[str, Any]:
    return _todays_one(context["request"], find_player(context["request"]), [game])


def _todays_one(
    request: HttpRequest, player: Player | None, games: Sequence[Game]
) -> dict[str, Any]:
    today = days.today()
    offers = results.offers_of(today, player)
    offer = offers[usual_choices.first_contest(offers, player, games)]
    return {"request": request, "day": today, "offer": offer}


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


@register.simple_tag
def strength_beside(strengths: Mapping[int, Any], player_id: int) -> str:
    """Nothing on a board that shows none."""
    strength = strengths and strengths.get(player_id)
    return (
        format_html(' <small class="board__strength">{}</small>', strength.figure)
        if strength
        else ""
    )
