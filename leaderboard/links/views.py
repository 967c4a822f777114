from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.limits import rate_limited
from accounts.players import ensure_player, find_player
from accounts.sharing import link_to_share
from leaderboard import attempts, usual_choices
from leaderboard.links import entering
from leaderboard.links.board import LinkBoard
from leaderboard.links.forms import NewLinkForm
from leaderboard.models import Link
from leaderboard.par.lines import first_parting_url
from leaderboard.views.parameters import read_game
from matches.nicknames import SitterForm, last_nickname

LISTED = 20
LIMITS = {"most_players": entering.MOST_PLAYERS, "most_open": entering.MOST_OPEN}


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@rate_limited("challenge")
def new(request: HttpRequest) -> HttpResponse:
    player, as_guest = find_player(request), not request.user.is_authenticated
    if request.method == "POST":
        form = NewLinkForm(request.POST, as_guest=as_guest)
    else:
        usual = usual_choices.usual_contest(player)
        game = read_game(request.GET.get("game"), usual.game)
        initial = {"game": game, "level": usual.level, "nickname": last_nickname(player)}
        form = NewLinkForm(as_guest=as_guest, initial=initial)
    if form.is_valid():
        return_of = _link_to_return(request, form.cleaned_data["return_of"])
        player = ensure_player(request)
        return redirect(entering.make(player, form.chosen_nickname, form.contest, return_of))
    context = {"form": form, "mine": entering.recent_attempts(player)[:LISTED] if player else []}
    return _render(request, "leaderboard/links/new.html", context)


@require_safe
@never_cache
def show(request: HttpRequest, link_id: UUID) -> HttpResponse:
    link, player = entering.find(link_id), find_player(request)
    attempts.score_abandoned(link.challenge, player)
    board = LinkBoard(link, player)
    if player:
        entering.note_look(link, player)
    initial = {"nickname": last_nickname(player)}
    form = SitterForm(as_guest=_needs_nickname(request, board), initial=initial)
    return _render_board(request, board, form)


@require_POST
@rate_limited("start_match")
def start(request: HttpRequest, link_id: UUID) -> HttpResponse:
    board = LinkBoard(entering.find(link_id), find_player(request))
    if board.mine is None:  # Before a newcomer becomes a guest, for nothing.
        entering.require_a_place(board.link, len(board.seats))
    form = SitterForm(request.POST, as_guest=_needs_nickname(request, board))
    if not form.is_valid():
        return _render_board(request, board, form)
    attempt = entering.enter(ensure_player(request), form.chosen_nickname, board.link)
    return redirect("matches:table", attempt.match_id)


def _link_to_return(request: HttpRequest, link_id: UUID | None) -> Link | None:
    if link_id is None:
        return None
    link = entering.find(link_id)
    if not link.challenge.attempts.filter(player=find_player(request)).exists():
        reason = _("Only somebody who played a challenge can return it.")
        raise entering.LinkError(reason, HTTPStatus.FORBIDDEN)
    return link


def _needs_nickname(request: HttpRequest, board: LinkBoard) -> bool:
    return board.mine is None and not request.user.is_authenticated


def _render_board(request: HttpRequest, board: LinkBoard, form: SitterForm) -> HttpResponse:
    context = {
        "board": board,
        "challenge": board.link.challenge,
        "form": form,
        "address": link_to_share(request, "leaderboard:link", board.link.pk),
        "lines_url": board.mine and first_parting_url(board.mine.match, board.link.challenge),
    }
    return _render(request, "leaderboard/links/board.html", context)


def _render(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    status = HTTPStatus.BAD_REQUEST if context["form"].errors else HTTPStatus.OK
    return render(request, template, context | LIMITS, status=status)
