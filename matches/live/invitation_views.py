"""The pages from opening a table until its match begins."""

from collections.abc import Callable
from dataclasses import asdict
from functools import wraps
from http import HTTPStatus
from typing import Concatenate, ParamSpec
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import HttpResponseClientRefresh

from accounts.limits import rate_limited
from accounts.players import ensure_player, find_player
from games.rules import Game, Variant
from matches.access import take_seat
from matches.live import lobby
from matches.live.forms import FillForm, JoinForm, NewTableForm
from matches.live.invitation import Invitation
from matches.live.models import Table
from matches.table.responses import is_htmx
from matches.views import refuse_choices

P = ParamSpec("P")


def explains_refusals(
    view: Callable[Concatenate[HttpRequest, P], HttpResponse],
) -> Callable[Concatenate[HttpRequest, P], HttpResponse]:
    @wraps(view)
    def explaining(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except Table.DoesNotExist:
            cause, status = _("This table is no longer here."), HTTPStatus.NOT_FOUND
        except lobby.GoneError as error:
            cause, status = str(error), HTTPStatus.GONE
        except lobby.TurnedAwayError as error:
            cause, status = str(error), HTTPStatus.CONFLICT
        if is_htmx(request):
            return HttpResponseClientRefresh()
        return render(request, "live/turned_away.html", {"cause": cause}, status=status)

    return explaining


@require_http_methods(["GET", "HEAD", "POST"])
@rate_limited("new_table")
def new(request: HttpRequest) -> HttpResponse:
    as_guest = not request.user.is_authenticated
    if request.method != "POST":
        game = request.GET.get("game")
        initial = asdict(Variant(Game(game) if game in tuple(Game) else Game.BRISCA))
        form = NewTableForm(as_guest=as_guest, initial=initial)
        return render(request, "live/new.html", {"form": form})
    form = NewTableForm(request.POST, as_guest=as_guest)
    if not form.is_valid():
        return render(request, "live/new.html", {"form": form}, status=HTTPStatus.BAD_REQUEST)
    return redirect(lobby.open_table(ensure_player(request), form.chosen_nickname, form.variant()))


@require_safe
@never_cache
@vary_on_headers("HX-Request")
@explains_refusals
def table(request: HttpRequest, table_id: UUID) -> HttpResponse:
    """The invitation. Those seated poll it with htmx for its list of places."""
    table = Table.objects.get(pk=table_id)
    lobby.check_not_gone(table)
    if table.match is not None:
        lobby.check_seated(table, find_player(request))
        return HttpResponseClientRefresh() if is_htmx(request) else redirect(table.match)
    invitation = Invitation(request, table)
    if not is_htmx(request):
        form = JoinForm(as_guest=not request.user.is_authenticated)
        return render(request, "live/invitation.html", {"invitation": invitation, "form": form})
    if request.GET.get("stamp") == invitation.stamp:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return render(request, "live/places.html", {"invitation": invitation})


@require_POST
@rate_limited("join_table")
@explains_refusals
def join(request: HttpRequest, table_id: UUID) -> HttpResponse:
    table = Table.objects.get(pk=table_id)
    lobby.check_not_gone(table)
    invitation = Invitation(request, table)
    is_newcomer = table.match_id is None and invitation.mine is None
    form = JoinForm(request.POST, as_guest=is_newcomer and not request.user.is_authenticated)
    context = {"invitation": invitation, "form": form}
    if not form.is_valid():
        return render(request, "live/invitation.html", context, status=HTTPStatus.BAD_REQUEST)
    player, side = ensure_player(request), form.cleaned_data["side"]
    try:
        table = lobby.join(table_id, player, form.chosen_nickname, side)
    except lobby.SideFullError as error:
        form.add_error("side", str(error))
        return render(request, "live/invitation.html", context, status=HTTPStatus.CONFLICT)
    return redirect(table.match or table)


@require_POST
@rate_limited("start_match")
@explains_refusals
def fill(request: HttpRequest, table_id: UUID) -> HttpResponse:
    form = FillForm(request.POST)
    if not form.is_valid():
        return refuse_choices(request, form)
    table = lobby.fill_with_computers(table_id, find_player(request), form.cleaned_data["level"])
    return redirect(table.match or table)


@require_POST
@explains_refusals
def leave(request: HttpRequest, table_id: UUID) -> HttpResponse:
    return redirect(lobby.leave(table_id, find_player(request)).match or "home")


@require_POST
@rate_limited("new_table")
@explains_refusals
def rematch(request: HttpRequest, match_id: UUID) -> HttpResponse:
    state, seat = take_seat(request, match_id)
    table = lobby.ask_for_rematch(state, seat, ensure_player(request))
    return redirect(table.match or table)
