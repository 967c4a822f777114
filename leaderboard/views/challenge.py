"""Today's challenge, and starting it or a past one."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.limits import rate_limited
from accounts.players import ensure_player, find_player
from leaderboard import attempts, clock, days, results, streaks
from leaderboard.refusals import ParameterError
from leaderboard.views.parameters import read_day, read_level


@require_safe
@never_cache
def daily(request: HttpRequest) -> HttpResponse:
    today, player = days.today(), find_player(request)
    yesterday = today.date - clock.ONE_DAY
    unfinished = results.attempts_of(player).filter(challenge__day=yesterday, finished_at=None)
    context = {
        "day": today,
        "levels": results.levels_of(today, player),
        "in_grace": [attempt for attempt in unfinished if not attempt.challenge.day.is_closed],
        "streaks": streaks.streaks(streaks.best_scores(player) if player else (), today.date),
        "yesterday": yesterday if yesterday >= days.first_date() else None,
    }
    return render(request, "leaderboard/daily.html", context)


@require_POST
@rate_limited("start_match")
def start(request: HttpRequest) -> HttpResponse:
    level, today = read_level(request.POST.get("level")), days.begin_today()
    attempt = attempts.start_or_resume(ensure_player(request), days.challenge_of(today, level))
    if request.POST.get("date", str(today)) != str(today):
        notice = _("A new day has begun, so this is today’s challenge: %(date)s.")
        messages.info(request, notice % {"date": date_format(today.date)})
    return redirect("matches:table", attempt.match_id)


@require_POST
@rate_limited("start_match")
def practise(request: HttpRequest) -> HttpResponse:
    level = read_level(request.POST.get("level"))
    day = read_day(request.POST.get("date"), days.begin_today())
    if not day.is_closed:
        raise ParameterError(_("A day can be played for practice only once it has closed."))
    return redirect(attempts.start_practice(ensure_player(request), days.challenge_of(day, level)))
