"""Starting a match against the computer, and checking one afterwards."""

from datetime import timedelta
from http import HTTPStatus
from uuid import UUID

from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.limits import rate_limited
from accounts.players import ensure_player
from accounts.refusals import MembersOnlyError
from games.looks import Look
from games.rules import Game
from games.suit_words import readers_words
from matches.access import open_match, take_seat
from matches.fair_deal import EXAMPLE, CheckForm
from matches.forms import StartForm
from matches.rated import AlreadyPlayingError, start_rated
from matches.records import match_record
from matches.starting import play_again, remember_choices, start_against_computer

A_SECOND_TAP = timedelta(seconds=3)


@require_POST
@rate_limited("start_match")
def new(request: HttpRequest) -> HttpResponse:
    form = StartForm(request.POST)
    if not form.is_valid():
        return refuse_choices(request, form)
    is_rated = form.cleaned_data["rated"]
    if is_rated and not request.user.is_authenticated:
        raise MembersOnlyError(_("A rating belongs to an account. Sign in to play rated matches."))
    player, variant, level = ensure_player(request), form.variant(), form.cleaned_data["level"]
    try:
        match = (start_rated if is_rated else start_against_computer)(player, variant, level)
    except AlreadyPlayingError as error:
        if timezone.now() - error.match.started_at > A_SECOND_TAP:
            messages.info(request, _("One rated match at a time: finish or resign this one first."))
        return redirect(error.match)
    remember_choices(player, variant, level)
    return redirect(match)


@require_POST
@rate_limited("start_match")
def again(request: HttpRequest, match_id: UUID) -> HttpResponse:
    state, _seat = take_seat(request, match_id)
    if state.has_company or not (state.match.is_over and state.match.can_be_played_again):
        return redirect(state.match)
    return redirect(play_again(ensure_player(request), state.match))


def refuse_choices(request: HttpRequest, form: Form) -> HttpResponse:
    context = {"form": form}
    return render(request, "matches/bad_choices.html", context, status=HTTPStatus.BAD_REQUEST)


@require_safe
@never_cache
def record(request: HttpRequest, match_id: UUID) -> HttpResponse:
    state, _ = open_match(request, match_id)
    response = JsonResponse(match_record(state.match))
    response["Content-Disposition"] = f'inline; filename="{state.match.game}-{match_id}.json"'
    return response


@require_safe
def fair_deal(request: HttpRequest) -> HttpResponse:
    is_asked = any(name in request.GET for name in CheckForm.base_fields)
    form = CheckForm(request.GET if is_asked else None, label_suffix="")
    look = Look.with_usual_marks(Game.BRISCOLA)._replace(discs=False)
    context = {"form": form, "example": EXAMPLE, "deal": form.deal or EXAMPLE, "look": look}
    return render(request, "matches/fair_deal.html", context | {"words": readers_words()})
