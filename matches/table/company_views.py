"""What a table of several people asks for while its match is on."""

from http import HTTPStatus
from uuid import UUID

from django.core.signing import BadSignature
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.limits import rate_limited
from matches.access import take_seat
from matches.models import Seat
from matches.state import MatchState
from matches.table import phrases, presence
from matches.table.company import TICKETS
from matches.table.forms import PhraseForm, PlyForm, StandInForm
from matches.table.views import act, render_table


@require_safe
@never_cache
def poll(request: HttpRequest, match_id: UUID) -> HttpResponse:
    if _is_unchanged(request, match_id):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    state, seat = take_seat(request, match_id)
    form = PlyForm(request.GET)
    seen_ply = form.cleaned_data["ply"] if form.is_valid() else None
    state = presence.poll_from(state, seat.number, is_hidden="hidden" in request.GET)
    return render_table(request, state, seat.number, seen_ply)


def _is_unchanged(request: HttpRequest, match_id: UUID) -> bool:
    """One read and at most one write. The signed ticket spares us the session and the user.

    It proves only that its holder is present: seeing the table still takes the session.
    """
    try:
        seat_id = int(TICKETS.unsign(request.GET.get("ticket", "")))
    except BadSignature:
        raise Http404 from None
    seats = list(Seat.objects.filter(match=match_id).select_related("match").order_by("number"))
    mine = next((seat for seat in seats if seat.pk == seat_id), None)
    if mine is None or (mine.stand_in and presence.is_away(mine)):
        return False
    if presence.stamp(mine.match, seats) != request.GET.get("stamp"):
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
def stand_in(request: HttpRequest, match_id: UUID) -> HttpResponse:
    form = StandInForm(request.POST)

    def replace(state: MatchState, seat: int) -> MatchState:
        return presence.let_computer_stand_in(state, seat, form.cleaned_data["absent"])

    return act(request, match_id, form, replace)


@require_POST
def come_back(request: HttpRequest, match_id: UUID) -> HttpResponse:
    return act(request, match_id, PlyForm(request.POST), presence.arrive)
