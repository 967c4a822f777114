"""What a table of several people asks for while its match is on."""

from http import HTTPStatus
from uuid import UUID

from django.core.signing import BadSignature
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.limits import rate_limited
from matches import more_time
from matches.access import open_match, own_seat
from matches.moves import current_state
from matches.state import MatchState
from matches.table import phrases, presence
from matches.table.feed import TICKETS
from matches.table.forms import GrantForm, MuteForm, PhraseForm, PlyForm, PutOffForm, StandInForm
from matches.table.muting import set_muted
from matches.table.views import act, is_htmx, render_table, render_watched


@require_safe
@never_cache
def poll(request: HttpRequest, match_id: UUID) -> HttpResponse:
    state = current_state(match_id)
    if _is_unchanged(request, state):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    seat = own_seat(request, state)
    state = presence.poll_from(state, seat.number, is_hidden="hidden" in request.GET)
    return render_table(request, state, seat.number, _seen_ply(request))


@require_safe
@never_cache
def watch(request: HttpRequest, match_id: UUID) -> HttpResponse:
    """What a watcher's page polls."""
    state, seat = open_match(request, match_id, or_watch=True)
    if seat is not None or not state.has_company or not is_htmx(request):
        return redirect(state.match)
    if presence.stamp(state) == request.GET.get("stamp"):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return render_watched(request, state, _seen_ply(request))


@require_safe
@never_cache
def no_stream(request: HttpRequest, channel: str) -> HttpResponse:
    """Reached only if nothing routes streams to the `events` process. The page then polls."""
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


def _seen_ply(request: HttpRequest) -> int | None:
    try:
        return int(request.GET["ply"])
    except (KeyError, ValueError):
        return None


def _is_unchanged(request: HttpRequest, state: MatchState) -> bool:
    """At most one write. The signed ticket spares us the session and the user.

    It proves only that its holder is present: seeing the table still takes the session.
    """
    try:
        seat_id = int(TICKETS.unsign(request.GET.get("ticket", "")))
    except BadSignature:
        raise Http404 from None
    mine = next((seat for seat in state.seats if seat.pk == seat_id), None)
    if mine is None or (mine.stand_in and presence.is_away(mine)):
        return False
    if presence.stamp(state) != request.GET.get("stamp"):
        return False
    presence.note_seen(mine)
    return True


@require_POST
@rate_limited("phrase")
def say(request: HttpRequest, match_id: UUID) -> HttpResponse:
    form = PhraseForm(request.POST)

    def speak(state: MatchState, seat: int) -> MatchState:
        return phrases.say(state, seat, form.cleaned_data["phrase"])

    return act(request, match_id, form, speak)


@require_POST
def mute(request: HttpRequest, match_id: UUID) -> HttpResponse:
    form = MuteForm(request.POST)

    def choose(state: MatchState, seat: int) -> MatchState:
        set_muted(request, match_id, form.cleaned_data["mute"] == "on")
        return state

    return act(request, match_id, form, choose)


@require_POST
def stand_in(request: HttpRequest, match_id: UUID) -> HttpResponse:
    form = StandInForm(request.POST)

    def replace(state: MatchState, seat: int) -> MatchState:
        return presence.let_computer_stand_in(state, seat, form.cleaned_data["absent"])

    return act(request, match_id, form, replace)


@require_POST
@rate_limited("phrase")
def grant(request: HttpRequest, match_id: UUID) -> HttpResponse:
    form = GrantForm(request.POST)

    def give(state: MatchState, seat: int) -> MatchState:
        return more_time.grant_a_day(state, seat, **form.cleaned_data)

    return act(request, match_id, form, give)


@require_POST
@rate_limited("phrase")
def put_off(request: HttpRequest, match_id: UUID) -> HttpResponse:
    form = PutOffForm(request.POST)

    def answer(state: MatchState, seat: int) -> MatchState:
        return more_time.answer_on_days(state, seat, agrees=form.cleaned_data["put_off"] == "yes")

    return act(request, match_id, form, answer)


@require_POST
def come_back(request: HttpRequest, match_id: UUID) -> HttpResponse:
    return act(request, match_id, PlyForm(request.POST), presence.arrive)
