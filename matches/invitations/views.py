"""The pages from making an invitation until its match begins."""

from http import HTTPStatus
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import HttpResponseClientRefresh

from accounts.limits import rate_limited
from accounts.players import ensure_player, find_player
from matches.access import take_seat
from matches.forms import usual_choices
from matches.history import most_played_game
from matches.invitations import asking, lobby, rematches, resizing
from matches.invitations.forms import FillForm, FreeSeatForm, JoinForm, NewTableForm, ResizeForm
from matches.invitations.waiting_room import WaitingRoom
from matches.starting import remember_signs
from matches.table.views import is_htmx
from matches.views import refuse_choices
from notices import inbox


@require_http_methods(["GET", "HEAD", "POST"])
@rate_limited("new_table")
def new(request: HttpRequest) -> HttpResponse:
    as_guest = not request.user.is_authenticated
    if request.method != "POST":
        player = find_player(request)
        initial = usual_choices(request.GET.get("game") or most_played_game(player), player)
        form = NewTableForm(as_guest=as_guest, initial=initial)
        return render(request, "invitations/new.html", {"form": form})
    form = NewTableForm(request.POST, as_guest=as_guest)
    if not form.is_valid():
        return render(
            request, "invitations/new.html", {"form": form}, status=HTTPStatus.BAD_REQUEST
        )
    options = {name: form.cleaned_data[name] for name in ("clocked", "days", "public")}
    host, variant = ensure_player(request), form.variant()
    invitation = lobby.invite(host, form.chosen_nickname, variant, **options)
    remember_signs(host, variant)
    return redirect(invitation)


@require_safe
@never_cache
@vary_on_headers("HX-Request")
def show(request: HttpRequest, invitation_id: UUID) -> HttpResponse:
    """Those seated poll it with htmx for its list of seats, which also shows that they are here."""
    invitation = lobby.find(invitation_id)
    if invitation.match is not None:
        lobby.check_seated(invitation, find_player(request))
        return HttpResponseClientRefresh() if is_htmx(request) else redirect(invitation.onward)
    room = WaitingRoom(request, invitation)
    if room.mine is not None:
        lobby.note_seen(room.mine)
    elif room.is_rematch:
        lobby.seat_in_last_match(invitation, find_player(request))
    if not is_htmx(request):
        if room.visitor:
            inbox.mark_read(room.visitor, invitation.pk)
            asking.note_shown(invitation, room.visitor)
        initial = {"nickname": room.known_nickname}
        form = JoinForm(as_guest=_needs_nickname(request, room), initial=initial)
        return render(request, "invitations/invitation.html", {"room": room, "form": form})
    if request.GET.get("role") != room.role:
        return HttpResponseClientRefresh()
    if request.GET.get("stamp") == room.stamp:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return render(request, "invitations/seats.html", {"room": room})


def _needs_nickname(request: HttpRequest, room: WaitingRoom) -> bool:
    is_newcomer = room.invitation.match_id is None and room.mine is None and not room.is_rematch
    return is_newcomer and not request.user.is_authenticated


@require_POST
@rate_limited("join_table")
def join(request: HttpRequest, invitation_id: UUID) -> HttpResponse:
    room = WaitingRoom(request, lobby.find(invitation_id))
    kept = {"nickname": room.known_nickname} if room.freed_seat else {}
    form = JoinForm(kept | request.POST.dict(), as_guest=_needs_nickname(request, room))
    context = {"room": room, "form": form}
    if not form.is_valid():
        return render(
            request, "invitations/invitation.html", context, status=HTTPStatus.BAD_REQUEST
        )
    player, side = ensure_player(request), form.cleaned_data["side"]
    try:
        invitation = lobby.join(invitation_id, player, form.chosen_nickname, side)
    except lobby.SideFullError as error:
        form.add_error("side", str(error))
        return render(request, "invitations/invitation.html", context, status=HTTPStatus.CONFLICT)
    return redirect(invitation.onward)


@require_POST
@rate_limited("start_match")
def fill(request: HttpRequest, invitation_id: UUID) -> HttpResponse:
    form = FillForm(request.POST)
    if not form.is_valid():
        return refuse_choices(request, form)
    level = form.cleaned_data["level"]
    invitation = lobby.fill_with_computers(invitation_id, find_player(request), level)
    return redirect(invitation.onward)


@require_POST
@rate_limited("join_table")
def free_seat(request: HttpRequest, invitation_id: UUID) -> HttpResponse:
    form = FreeSeatForm(request.POST)
    if not form.is_valid():
        return refuse_choices(request, form)
    reservation_id = form.cleaned_data["reservation"]
    invitation = lobby.free_seat(invitation_id, find_player(request), reservation_id)
    return redirect(invitation.onward)


@require_POST
@rate_limited("join_table")
def resize(request: HttpRequest, invitation_id: UUID) -> HttpResponse:
    form = ResizeForm(request.POST)
    if not form.is_valid():
        return refuse_choices(request, form)
    invitation = resizing.resize(invitation_id, find_player(request), form.cleaned_data["players"])
    return redirect(invitation.onward)


@require_POST
def leave(request: HttpRequest, invitation_id: UUID) -> HttpResponse:
    try:
        return redirect(lobby.leave(invitation_id, find_player(request)).match or "home")
    except lobby.TurnedAwayError as refusal:
        if refusal.status == HTTPStatus.NOT_FOUND:
            raise
        return redirect("home")  # It has closed or begun, so they have left already.


@require_POST
@rate_limited("new_table")
def rematch(request: HttpRequest, match_id: UUID) -> HttpResponse:
    state, _seat = take_seat(request, match_id)
    invitation = rematches.ask(state, ensure_player(request))
    return redirect(invitation.onward)


@require_POST
@rate_limited("join_table")
def decline_rematch(request: HttpRequest, match_id: UUID) -> HttpResponse:
    state, seat = take_seat(request, match_id)
    rematches.decline(state, seat)
    return redirect(state.match)
