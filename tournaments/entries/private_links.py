"""Players' private links, for officials to send, or to print and cut out."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.sharing import link_to_share
from tournaments.access import for_officials
from tournaments.entries.names import called
from tournaments.models import Official, StoredEntry
from tournaments.state import TournamentState

CARDS_ON_A_PAGE = 48  # Four sheets of A4. A QR code takes about 5 ms to make.


@dataclass(frozen=True)
class Card:
    entry: StoredEntry
    name: str
    link: str


def cards_of(request: HttpRequest, entries: Iterable[StoredEntry]) -> list[Card]:
    return [
        Card(entry, called(entrant), link_to_share(request, "tournaments:own", entrant.key))
        for entry in entries
        for entrant in entry.lineup
    ]


@require_safe
@for_officials
def sheet(request: HttpRequest, official: Official) -> HttpResponse:
    state = TournamentState.of(official.tournament)
    playing = [entry for entry in state.entries.values() if not entry.is_withdrawn]
    pages = Paginator(playing, CARDS_ON_A_PAGE // state.tournament.entry_size)
    page = pages.get_page(request.GET.get("page"))
    context = {"state": state, "official": official, "page": page, "cards": cards_of(request, page)}
    return render(request, "tournaments/entries/links.html", context)
