"""The table as a response: the whole page, or for htmx the part that changes."""

from collections.abc import Callable
from http import HTTPStatus
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import add_never_cache_headers, patch_vary_headers
from django.utils.translation import gettext as _

from accounts.players import note_activity
from matches import panels, presence
from matches.access import take_seat
from matches.moves import MoveError, NotAllowedError, StaleError
from matches.state import MatchState
from matches.table.scene import Scene


def is_htmx(request: HttpRequest) -> bool:
    return request.META.get("HTTP_HX_REQUEST") == "true"


def render_table(
    request: HttpRequest,
    state: MatchState,
    seat: int,
    seen_ply: int | None = None,
    refusal: MoveError | None = None,
) -> HttpResponse:
    """`seen_ply` is the ply that the player's screen shows: what followed it is animated."""
    template = "matches/table/table.html" if is_htmx(request) else "matches/table/page.html"
    status = HTTPStatus.OK
    if refusal:
        status = HTTPStatus.CONFLICT if isinstance(refusal, StaleError) else HTTPStatus.BAD_REQUEST
    match, scene, panel = state.match, Scene(state, seat, seen_ply), panels.panel_of(state.match)
    context = {"match": match, "scene": scene, "refusal": refusal, "panel": panel}
    if match.is_over:
        context["panel_html"] = panel and panel.render(request, match)
        context["actions"] = [each.render(request, match, scene=scene) for each in panels.actions()]
    response = render(request, template, context, status=status)
    # Back must fetch the match as it is now, not show cards that have gone.
    add_never_cache_headers(response)
    patch_vary_headers(response, ["HX-Request"])
    return response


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
        return render_table(request, refusal.state, seat.number, seen_ply, refusal)
    if seat.player:
        note_activity(request, seat.player)
    if is_htmx(request):
        return render_table(request, state, seat.number, seen_ply)
    return redirect(state.match)
