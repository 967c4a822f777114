"""The table and its moves. The answer is the whole page, or for htmx the part that changes."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import add_never_cache_headers, patch_vary_headers
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.higher_apps import steps
from accounts.limits import rate_limited
from accounts.models import Player
from accounts.players import find_player, note_activity
from games.rules import Ask
from matches import endings, turns
from matches.access import open_match, take_seat
from matches.family import drafts, notes
from matches.family.notepad import notepad_for
from matches.moves import MoveError, NotAllowedError, StaleError, make_move, take_hint
from matches.presenters import presenter_of
from matches.state import MatchState
from matches.table import presence
from matches.table.forms import MoveForm, PlyForm
from matches.table.muting import is_muted
from matches.table.onlooker import sides_of
from matches.table.scene import MatchScene
from matches.table.watching import WatchedScene


@require_safe
def table(request: HttpRequest, match_id: UUID) -> HttpResponse:
    state, seat = open_match(request, match_id, or_watch=True)
    if seat is None and not state.match.is_over:
        return render_watched(request, state)
    if seat is None:
        label = presenter_of(state.match.game).totals_label
        context = {"match": state.match, "sides": sides_of(state), "totals_label": label}
        context |= steps.result_shown(request, state.match, None)
        return render(request, "matches/table/onlooker.html", context)
    return render_table(request, presence.arrive(state, seat.number), seat.number)


@require_POST
def move(request: HttpRequest, match_id: UUID) -> HttpResponse:
    form = MoveForm(request.POST)

    def play(state: MatchState, seat: int) -> MatchState:
        chosen, typed = form.cleaned_data, request.POST.get("note", "")
        note = notes.enclose(state, seat, chosen["ply"], chosen["move"], typed)
        return make_move(state, seat, **chosen, on_written=note)

    return act(request, match_id, form, play)


@require_POST
@rate_limited("hint")
def hint(request: HttpRequest, match_id: UUID) -> HttpResponse:
    form = PlyForm(request.POST)
    return act(
        request, match_id, form, lambda state, seat: take_hint(state, seat, **form.cleaned_data)
    )


@require_POST
def dismiss_pointers(request: HttpRequest, match_id: UUID) -> HttpResponse:
    def dismiss(state: MatchState, seat: int) -> MatchState:
        if player := state.seats[seat].player:
            player.pointers = False
            Player.objects.filter(pk=player.pk).update(pointers=False)
        return state

    return act(request, match_id, PlyForm(request.POST), dismiss)


def act(
    request: HttpRequest,
    match_id: UUID,
    form: forms.Form,
    action: Callable[[MatchState, int], MatchState],
) -> HttpResponse:
    """Do what a seated player's form asks, and answer with the table whether or not it could be."""
    state, seat = take_seat(request, match_id)
    is_valid = form.is_valid()
    seen_ply = form.cleaned_data.get("ply")
    try:
        if not is_valid:
            raise NotAllowedError(_("That move was not understood. Nothing has changed."), state)
        state = action(presence.arrive(state, seat.number), seat.number)
    except MoveError as refusal:
        drafts.keep_unsent(request, state, seat.number, seen_ply)
        return render_table(request, refusal.state, seat.number, seen_ply, refusal)
    drafts.keep_unsent(request, state, seat.number, seen_ply)
    if seat.player:
        note_activity(request, seat.player)
    if is_htmx(request):
        return render_table(request, state, seat.number, seen_ply)
    call = request.POST.get("call")
    if call in tuple(Ask) and "call" not in form.fields:  # It still waits for its card.
        return redirect(f"{state.match.get_absolute_url()}?call={call}")
    return redirect(state.match)


def render_table(
    request: HttpRequest,
    state: MatchState,
    seat: int,
    seen_ply: int | None = None,
    refusal: MoveError | None = None,
) -> HttpResponse:
    """`seen_ply` is the ply that the player's screen shows: what followed it is animated."""
    status = HTTPStatus.OK
    if refusal:
        status = HTTPStatus.CONFLICT if isinstance(refusal, StaleError) else HTTPStatus.BAD_REQUEST
    match = state.match
    if "hidden" not in request.GET:  # A poll from a tab that nobody is looking at.
        endings.note_shown(state, state.seats[seat])
        turns.note_shown(state, state.seats[seat])
    mutes = state.has_company and is_muted(request, match.pk)
    scene = MatchScene(state, seat, seen_ply, mutes, request.GET.get("call", ""))
    context = {"match": match, "scene": scene, "refusal": refusal, "head": steps.result_head(match)}
    context["notepad"] = notepad_for(request, state, scene.presenter.seating, mutes)
    if match.is_over:
        context |= steps.result_shown(request, match, scene)
    return table_response(request, "matches/table", context, status)


def render_watched(
    request: HttpRequest, state: MatchState, seen_ply: int | None = None
) -> HttpResponse:
    scene = WatchedScene(state, find_player(request), seen_ply)
    return table_response(request, "matches/watched", {"match": state.match, "scene": scene})


def table_response(
    request: HttpRequest, folder: str, context: dict[str, Any], status: HTTPStatus = HTTPStatus.OK
) -> HttpResponse:
    """The folder's `table.html` for htmx, and else its `page.html`, which includes that."""
    template = f"{folder}/{'table' if is_htmx(request) else 'page'}.html"
    response = render(request, template, context, status=status)
    # Back must fetch the match as it is now, not show cards that have gone.
    add_never_cache_headers(response)
    patch_vary_headers(response, ["HX-Request"])
    return response


def is_htmx(request: HttpRequest) -> bool:
    return request.META.get("HTTP_HX_REQUEST") == "true"
