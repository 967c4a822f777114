"""A league's pages. To anyone but a member, a league does not exist."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.limits import rate_limited
from accounts.players import ensure_player, find_player
from accounts.sharing import link_to_share
from accounts.templatetags.untranslated import mark_names
from games.names import LEVEL_NAMES, games_in_order
from leaderboard import attempts, days, results, usual_choices
from leaderboard.boards.lines import with_par
from leaderboard.boards.periods import Period
from leaderboard.leagues import membership
from leaderboard.leagues.forms import GameForm, LeagueForm
from leaderboard.leagues.standings import LeagueStandings
from leaderboard.models import League, Membership, Span
from leaderboard.par.playing import may_see_points, par_to_show
from leaderboard.refusals import LeaderboardError, ParameterError
from leaderboard.views import parameters

LIMITS = {"most_members": membership.MOST_MEMBERS, "most_leagues": membership.MOST_LEAGUES}


def for_members(
    view: Callable[[HttpRequest, Membership], HttpResponse],
) -> Callable[[HttpRequest, UUID], HttpResponse]:
    @login_required
    @never_cache
    @wraps(view)
    def checked(request: HttpRequest, league_id: UUID) -> HttpResponse:
        mine = Membership.objects.filter(league=league_id, player__user=request.user.pk)
        me = mine.select_related("league", "player").first()
        if me is None:
            reason = _(
                "You are not in this league: you may have left or been removed, or it may have "
                "been deleted. Any member can send you its invitation."
            )
            raise LeaderboardError(reason, HTTPStatus.NOT_FOUND)
        return view(request, me)

    return checked


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    form = LeagueForm(initial={"game": usual_choices.usual_contest(find_player(request)).game})
    return _render_index(request, form, HTTPStatus.OK)


@require_POST
@rate_limited("league")
def found(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return redirect_to_login(reverse("leaderboard:leagues"))
    form = LeagueForm(request.POST)
    if form.is_valid():
        try:
            return redirect(membership.found(ensure_player(request), **form.cleaned_data))
        except LeaderboardError as error:
            form.add_error("name", str(error))
    return _render_index(request, form, HTTPStatus.BAD_REQUEST)


def _render_index(request: HttpRequest, form: LeagueForm, status: HTTPStatus) -> HttpResponse:
    player = find_player(request)
    mine = player.memberships.all() if player else Membership.objects.none()
    sized = mine.select_related("league").annotate(size=Count("league__memberships"))
    context = {"form": form, "memberships": sized.order_by("joined_at"), **LIMITS}
    return render(request, "leaderboard/leagues/index.html", context, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@rate_limited("league")
def join(request: HttpRequest, invitation: str) -> HttpResponse:
    league = League.objects.filter(invitation=invitation).first()
    if league is None:
        reason = _("This invitation no longer works. Ask for a new link.")
        raise LeaderboardError(reason, HTTPStatus.NOT_FOUND)
    if request.method == "POST":
        if not request.user.is_authenticated:
            return redirect_to_login(request.path)
        return redirect(membership.join(ensure_player(request), invitation))
    player = find_player(request)
    if player and league.memberships.filter(player=player).exists():
        return redirect(league)
    context = {"league": league, "size": league.memberships.count()}
    return render(request, "leaderboard/leagues/join.html", context)


@require_safe
@for_members
def standings(request: HttpRequest, me: Membership) -> HttpResponse:
    today = days.today()
    day = parameters.read_day(request.GET.get("date"), today)
    games = me.league.games
    game = parameters.read_game(
        request.GET.get("game"), usual_choices.usual_contest(me.player, games).game
    )
    if game not in games:
        raise ParameterError(_("This league does not play that game."), HTTPStatus.NOT_FOUND)
    contest = parameters.read_board(request.GET, game, me.player, day)
    is_counting = attempts.score_abandoned_on(day, contest, me.player)
    league, month = LeagueStandings(me.league, contest), Period.around(day.date, Span.MONTH)
    attempt = results.attempt_at(day, contest, me.player)
    par = par_to_show(day, contest, attempt)
    earlier, later = Period.around(day.date).neighbours(days.first_date(), today.date)
    context = {
        **_about_the_league(request, me),
        "contest": contest,
        "games": [(each, name) for each, name in games_in_order() if each in games],
        "levels": LEVEL_NAMES.items(),
        "size": len(league.joined),
        "day": day,
        "earlier": earlier,
        "later": later,
        "attempt": attempt,
        "shows_points": may_see_points(day, attempt),
        "is_counting": is_counting,
        "day_rows": with_par(league.day(day.date), par),
        "month_rows": league.month(month),
        "settled_to": days.last_settled_date(month.start, month.last),
        "winners": league.winners(),
        "records": league.head_to_head(me.player),
    }
    return render(request, "leaderboard/leagues/standings.html", context)


@require_safe
@for_members
def members(request: HttpRequest, me: Membership) -> HttpResponse:
    everyone = me.league.memberships.select_related("player__user").order_by("joined_at", "pk")
    form = GameForm(initial={"game": me.league.game})
    context = {**_about_the_league(request, me), "memberships": everyone, "form": form, **LIMITS}
    return render(request, "leaderboard/leagues/members.html", context)


def _about_the_league(request: HttpRequest, me: Membership) -> dict[str, Any]:
    return {
        "league": me.league,
        "player": me.player,
        "is_owner": me.is_owner,
        "invitation": link_to_share(request, "leaderboard:join_league", me.league.invitation),
    }


@require_POST
@rate_limited("league")
@for_members
def leave(request: HttpRequest, me: Membership) -> HttpResponse:
    membership.leave(me.player, me.league)
    _tell(request, _("You have left %(league)s."), me.league)
    return redirect("leaderboard:leagues")


@require_POST
@rate_limited("league")
@for_members
def remove(request: HttpRequest, me: Membership) -> HttpResponse:
    membership.remove(me.player, me.league, _chosen_member(request))
    messages.success(request, _("Member removed. Renew the link if they should not come back."))
    return redirect("leaderboard:league_members", me.league_id)


@require_POST
@rate_limited("league")
@for_members
def hand_over(request: HttpRequest, me: Membership) -> HttpResponse:
    membership.hand_over(me.player, me.league, _chosen_member(request))
    messages.success(request, _("The league has a new owner."))
    return redirect("leaderboard:league_members", me.league_id)


@require_POST
@rate_limited("league")
@for_members
def renew(request: HttpRequest, me: Membership) -> HttpResponse:
    membership.renew_invitation(me.player, me.league)
    messages.success(request, _("The league has a new link. The old one no longer works."))
    return redirect("leaderboard:league_members", me.league_id)


@require_POST
@rate_limited("league")
@for_members
def choose_game(request: HttpRequest, me: Membership) -> HttpResponse:
    form = GameForm(request.POST)
    if not form.is_valid():
        raise ParameterError(_("Choose Brisca, Briscola or both games."))
    membership.choose_game(me.player, me.league, form.cleaned_data["game"])
    return redirect(me.league)


@require_POST
@rate_limited("league")
@for_members
def delete(request: HttpRequest, me: Membership) -> HttpResponse:
    membership.disband(me.player, me.league)
    _tell(request, _("You have deleted %(league)s."), me.league)
    return redirect("leaderboard:leagues")


def _chosen_member(request: HttpRequest) -> int:
    return parameters.read_number(request.POST.get("member", ""))


def _tell(request: HttpRequest, news: str, league: League) -> None:
    messages.success(request, mark_names(news % {"league": league.name}, league.name))
