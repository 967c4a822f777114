"""A player's private page. Opening it changes nothing, until they have said that it is theirs."""

import time
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.limits import rate_limited
from accounts.players import ensure_player, find_player, is_requester, note_activity, note_reader
from tournaments import store
from tournaments.access import entrant_with, for_officials
from tournaments.models import Official
from tournaments.own import calls, claiming
from tournaments.own.page import OwnPage
from tournaments.own.visits import Visit

STALE_SECONDS = 60  # For how long a page may lag behind what does not press, such as its place.


@require_safe
@never_cache
def own(request: HttpRequest, entrant_key: str) -> HttpResponse:
    visit = _visit(request, entrant_key)
    match = visit.attend()
    return _keep_secret(redirect(match) if match else _page(request, visit))


@require_safe
@never_cache
def poll(request: HttpRequest, entrant_key: str) -> HttpResponse:
    """The page if it has changed. Else no content, and the `Location` of a match that has begun."""
    visit = _visit(request, entrant_key)
    if match := visit.attend():
        location = {"Location": match.get_absolute_url()}
        return HttpResponse(status=HTTPStatus.NO_CONTENT, headers=location)
    if request.GET.get("stamp") == visit.stamp and not _lags(request, visit):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return _keep_secret(_page(request, visit))


@require_POST
@rate_limited("take_part")
def claim(request: HttpRequest, entrant_key: str) -> HttpResponse:
    entrant = entrant_with(entrant_key)
    claiming.claim(entrant, ensure_player(request))
    return redirect(entrant)


@require_POST
@rate_limited("take_part")
def release(request: HttpRequest, entrant_key: str) -> HttpResponse:
    entrant = entrant_with(entrant_key)
    if player := find_player(request):
        claiming.release(entrant, player)
    return redirect(entrant)


@require_POST
@for_officials
def free(request: HttpRequest, official: Official, entry: int) -> HttpResponse:
    with store.changing(official.tournament_id, official) as state:
        claiming.free(state, entry, request.POST.get("key", ""))
    return redirect("tournaments:entry", official.tournament_id, entry)


def _visit(request: HttpRequest, key: str) -> Visit:
    entrant = entrant_with(key)
    holder = entrant.player if entrant.player and is_requester(request, entrant.player) else None
    visit = Visit(entrant, is_holder=holder is not None)
    if holder:
        note_reader(request, holder)
        note_activity(request, holder)
        if visit.is_online:
            calls.listen(request)
    return visit


def _lags(request: HttpRequest, visit: Visit) -> bool:
    is_old = request.GET.get("minute") != str(_minute(visit))
    return is_old and request.GET.get("version") != str(visit.tournament.version)


def _minute(visit: Visit) -> int:
    """Each player's begins at a second of its own, so that the pages do not all lag at once."""
    return int(time.time() + visit.entrant.pk) // STALE_SECONDS


def _page(request: HttpRequest, visit: Visit) -> HttpResponse:
    page = OwnPage(request, visit)
    context = {"page": page, "visit": visit, "minute": _minute(visit)}
    context |= {"state": page.state, "entrant": visit.entrant}
    return render(request, "tournaments/own/page.html", context)


def _keep_secret(response: HttpResponse) -> HttpResponse:
    """Its address is its key. With no referrer at all, its forms would fail the CSRF check."""
    response["Referrer-Policy"] = "strict-origin"
    return response
