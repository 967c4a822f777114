"""Who is asking. Anyone with a tournament's link may look, and only its officials may change it."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.limits import rate_limited
from accounts.players import note_activity, reader_of
from tournaments.models import Entrant, Official, Tournament
from tournaments.online.advancing import catch_up
from tournaments.refusals import (
    NotAnOfficialError,
    NoTournamentError,
    NotTheOrganiserError,
    TournamentError,
)
from tournaments.state import TournamentState

View = Callable[..., HttpResponse]


def tournament_at(tournament_id: UUID) -> Tournament:
    tournament = Tournament.objects.filter(pk=tournament_id).first()
    if tournament is None:
        raise NoTournamentError
    return tournament


def current_state(tournament_id: UUID) -> TournamentState:
    return TournamentState.of(catch_up(tournament_at(tournament_id)))


def office_of(request: HttpRequest, tournament: Tournament) -> Official | None:
    visitor = reader_of(request)
    offices = tournament.officials.select_related("player__user")
    return offices.filter(player=visitor).first() if visitor.pk else None


def entrant_with(key: str) -> Entrant:
    """With its entry, tournament and player."""
    current = Entrant.objects.filter(key=key, is_replaced=False)
    if entrant := current.select_related("entry__tournament", "player").first():
        return entrant
    cause = _("This link no longer works. Ask the organiser for yours.")
    raise TournamentError(cause, None, HTTPStatus.NOT_FOUND)


def for_officials(view: View) -> View:
    """The view is given the `Official` in place of the tournament's id."""

    @never_cache
    @rate_limited("organise")
    @wraps(view)
    def checked(request: HttpRequest, tournament_id: UUID, **parameters: Any) -> HttpResponse:
        tournament = tournament_at(tournament_id)
        official = office_of(request, tournament)
        if official is None:
            raise NotAnOfficialError(tournament)
        note_activity(request, official.player)
        return view(request, official, **parameters)

    return checked


def for_the_organiser(view: View) -> View:
    @for_officials
    @wraps(view)
    def checked(request: HttpRequest, official: Official, **parameters: Any) -> HttpResponse:
        if not official.is_organiser:
            raise NotTheOrganiserError(official.tournament)
        return view(request, official, **parameters)

    return checked
