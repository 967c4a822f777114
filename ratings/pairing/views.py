"""Asking for an opponent, waiting, and being called from any page."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.higher_apps import steps
from accounts.limits import rate_limited
from accounts.models import Player
from accounts.players import ensure_player, find_player
from games.bots import Level
from games.rules.variant import PAIRS
from matches import in_play, streams
from matches.forms import usual_choices
from matches.history import most_played_game
from matches.nicknames import last_nickname
from notices import alerts
from ratings.pairing import seeking
from ratings.pairing.forms import FindForm
from ratings.pairing.hall import hall_for
from ratings.people.following import note_seen

SEEKING = "seeking"  # In the session, so that the pages of other guests need not ask.


@require_POST
@rate_limited("find")
def find(request: HttpRequest) -> HttpResponse:
    answers = request.POST.dict() | request.GET.dict()  # A Join button's are in its address.
    form = FindForm(answers, as_guest=not request.user.is_authenticated)
    if not form.is_valid():
        return _form_page(request, form, HTTPStatus.BAD_REQUEST)
    player = ensure_player(request)
    seeking.seek(player, form.chosen_nickname, form.variant())
    request.session[SEEKING] = True
    seeking.check_in(player)
    return redirect("ratings:play")


@require_POST
@rate_limited("find")
def stop(request: HttpRequest) -> HttpResponse:
    """`/play/` then leads to the match, if one was found in the meantime."""
    if player := find_player(request):
        seeking.stop(player)
    return redirect("ratings:play")


@require_safe
@never_cache
def play(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    search = _check_in(request, player)
    if search.match:
        request.session.pop(SEEKING, None)
        return redirect(search.match)
    if player is None or (seeker := search.seeker) is None:
        return _form_page(request, _blank_form(request, player))
    alike = seeking.waiting().filter(game=seeker.game, players=seeker.players)
    context = {
        "search": search,
        "seeker": seeker,
        "found": min(alike.exclude(player=player).count() + 1, seeker.players),
        "level": player.last_choices.get(seeker.game, {}).get("level", Level.MEDIUM),
        "hall": hall_for(player),
        "channel": streams.channel_of("player", player.pk),
    }
    return render(request, "ratings/waiting.html", context)


@require_safe
@never_cache
def calls(request: HttpRequest) -> HttpResponse:
    """What the pages that listen for calls poll. It names no table that they are `at` already."""
    player = find_player(request)
    search = _check_in(request, player)
    call = None
    if player and search.match and search.is_called:
        call = in_play.call_to(search.match, player)
    elif player and not search.match:
        call = steps.call_for(request, player, request.GET.get("at", ""))
    if call and call.url == request.GET.get("at"):
        call = None
    return render(request, "ratings/calls.html", {"search": search, "call": call})


def _blank_form(request: HttpRequest, player: Player | None) -> FindForm:
    as_guest = not request.user.is_authenticated
    initial = usual_choices(request.GET.get("game") or most_played_game(player))
    initial["players"] = PAIRS if request.GET.get("players") == str(PAIRS) else 2
    initial["nickname"] = last_nickname(player) if as_guest else ""
    return FindForm(as_guest=as_guest, initial=initial)


def _check_in(request: HttpRequest, player: Player | None) -> seeking.Search:
    if player and player.user_id:
        note_seen(player)
    search = seeking.check_in(player) if player else seeking.Search()
    if player and search.match and search.is_called and "hidden" not in request.GET:
        alerts.take_back([player.pk], alerts.Topic.OPPONENT, search.match.pk)
    if not (search.seeker or search.is_called):
        request.session.pop(SEEKING, None)
    return search


def _form_page(request: HttpRequest, form: FindForm, status: int = HTTPStatus.OK) -> HttpResponse:
    context = {"form": form, "hall": hall_for(find_player(request))}
    return render(request, "ratings/find.html", context, status=status)
