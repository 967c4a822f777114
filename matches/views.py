from http import HTTPStatus
from uuid import UUID

from django.forms import Form
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.limits import rate_limited
from accounts.models import Player
from accounts.players import ensure_player
from matches import presence
from matches.access import open_match, take_seat
from matches.forms import MoveForm, PlyForm, StartForm
from matches.moves import make_move, take_hint
from matches.records import match_record
from matches.starting import play_again, start_against_computer
from matches.state import MatchState
from matches.table.responses import act, render_table
from matches.table.summary import sides_of


@require_POST
@rate_limited("start_match")
def new(request: HttpRequest) -> HttpResponse:
    form = StartForm(request.POST)
    if not form.is_valid():
        return refuse_choices(request, form)
    player = ensure_player(request)
    match = start_against_computer(player, form.variant(), form.cleaned_data["level"])
    remembered = player.last_choices | form.choices_to_remember()
    Player.objects.filter(pk=player.pk).update(last_choices=remembered)
    return redirect(match)


@require_POST
@rate_limited("start_match")
def again(request: HttpRequest, match_id: UUID) -> HttpResponse:
    state, _seat = take_seat(request, match_id)
    if len(state.people) > 1 or not (state.match.is_over and state.match.can_be_played_again):
        return redirect(state.match)
    return redirect(play_again(ensure_player(request), state.match))


def refuse_choices(request: HttpRequest, form: Form) -> HttpResponse:
    context = {"form": form}
    return render(request, "matches/bad_choices.html", context, status=HTTPStatus.BAD_REQUEST)


@require_safe
def table(request: HttpRequest, match_id: UUID) -> HttpResponse:
    state, seat = open_match(request, match_id)
    if seat is None:
        context = {"match": state.match, "sides": sides_of(state)}
        return render(request, "matches/summary.html", context)
    return render_table(request, presence.arrive(state, seat.number), seat.number)


@require_POST
def move(request: HttpRequest, match_id: UUID) -> HttpResponse:
    form = MoveForm(request.POST)
    return act(
        request, match_id, form, lambda state, seat: make_move(state, seat, **form.cleaned_data)
    )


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


@require_safe
@never_cache
def record(request: HttpRequest, match_id: UUID) -> HttpResponse:
    state, _ = open_match(request, match_id)
    response = JsonResponse(match_record(state.match))
    response["Content-Disposition"] = f'inline; filename="{state.match.game}-{match_id}.json"'
    return response
