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
from games.bots import Level
from games.names import games_in_order
from leaderboard import attempts, clock, days, results, streaks, usual_choices
from leaderboard.contests import Contest
from leaderboard.refusals import ParameterError
from leaderboard.views.parameters import read_contest, read_day, read_game, read_level


@require_safe
@never_cache
def daily(request: HttpRequest) -> HttpResponse:
    today, player = days.today(), find_player(request)
    yesterday, offers = today.date - clock.ONE_DAY, results.offers_of(today, player)
    usual = usual_choices.first_contest(offers, player)
    game = read_game(request.GET.get("game"), usual.game)
    level = read_level(request.GET.get("level") or usual.level)
    unfinished = results.attempts_of(player).filter(challenge__day=yesterday, finished_at=None)
    number = days.number_of(today.date)
    context = {
        "day": today,
        "number": number,
        "lead": offers[Contest(game, level)],
        "offers": [offers[Contest(g, each)] for g, _name in games_in_order() for each in Level],
        "in_grace": [attempt for attempt in unfinished if not attempt.challenge.is_closed],
        "streak": streaks.streak_on(today.date, player.pk) if player else 0,
        "yesterday": yesterday if number > 1 else None,
    }
    return render(request, "leaderboard/daily.html", context)


@require_POST
@rate_limited("start_match")
def start(request: HttpRequest) -> HttpResponse:
    contest, today = read_contest(request.POST), days.begin_today()
    attempt = attempts.start_or_resume(ensure_player(request), days.challenge_of(today, contest))
    if request.POST.get("date", str(today)) != str(today):
        notice = _("A new day has begun, so this is today’s challenge: %(date)s.")
        messages.info(request, notice % {"date": date_format(today.date)})
    return redirect("matches:table", attempt.match_id)


@require_POST
@rate_limited("start_match")
def practise(request: HttpRequest) -> HttpResponse:
    contest = read_contest(request.POST)
    day = read_day(request.POST.get("date"), days.begin_today())
    if not day.is_closed:
        raise ParameterError(_("A day can be played for practice only once it has closed."))
    challenge = days.challenge_of(day, contest)
    return redirect(attempts.start_practice(ensure_player(request), challenge))
