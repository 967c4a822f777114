"""Bringing a player to their table, and back from it, on any page of the site."""

from dataclasses import replace
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.timesince import timeuntil
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.players import reader_of
from matches import admission, in_play
from matches.models import Match, Occasion
from notices import alerts
from notices.models import Notice
from notices.rows import Row, Urgency
from tournaments.models import Entrant, StoredFixture, Tournament
from tournaments.online import waits
from tournaments.own.visits import open_fixtures
from tournaments.state import TournamentState

LISTENING = "in_a_tournament"  # In the session, so that the pages of other guests need not ask.
MOST_TOURNAMENTS = 5


def listen(request: HttpRequest) -> None:
    if not (is_listening(request) or request.user.is_authenticated):
        request.session[LISTENING] = True


def is_listening(request: HttpRequest) -> bool:
    return LISTENING in request.session


def call_for(request: HttpRequest, player: Player, at: str) -> Row | None:
    """Nothing calls a player away from a match of a tournament."""
    seats = admission.seats_under_a_clock().select_related("match")
    if seat := seats.filter(player=player, match__occasion=Occasion.TOURNAMENT).first():
        is_due = not seat.match.has_moved(seat.number) and seat.match.get_absolute_url() != at
        return in_play.call_to(seat.match, player) if is_due else None
    entrants = _entrants_of(player).filter(entry__tournament__ended_at=None)[:MOST_TOURNAMENTS]
    if not entrants:
        request.session.pop(LISTENING, None)
    for entrant in entrants:
        if fixture := _waiting_for(entrant):
            alerts.take_back([player.pk], alerts.Topic.TABLE, entrant.entry.tournament_id)
            return _call(entrant, fixture)
    return None


def ready_row(notices: list[Notice]) -> Row | None:
    entrant = (
        _entrants_of(notices[0].reader_id).filter(entry__tournament=notices[0].subject).first()
    )
    return _ready(entrant) if entrant else None


def table_alert(reader: Player, tournament_id: UUID) -> Row | None:
    entrant = _entrants_of(reader).filter(entry__tournament=tournament_id).first()
    return _ready(entrant) if entrant and not waits.is_present(entrant) else None


def held_up_row(notices: list[Notice]) -> Row | None:
    theirs = Tournament.objects.filter(officials__player=notices[0].reader_id)
    tournament = theirs.filter(pk=notices[0].subject).first()
    if tournament is None or not (state := TournamentState.of(tournament)).is_held_up:
        return None
    note = _("A match cannot begin online. Enter a result, or change the draw.")
    if state.has_failed_to_start:
        note = _("It had too few entries to start at its set time.")
    return Row(
        urgency=Urgency.ASKED,
        url=reverse("tournaments:desk", args=[tournament.pk]),
        headline=_("Your tournament needs you"),
        details=[tournament.name],
        note=note,
        names=[tournament.name],
    )


def way_back(request: HttpRequest, match: Match) -> dict[str, Any]:
    """A match that was called off has left its tournament, which changed just then."""
    tournament = Tournament.objects.filter(fixtures__match=match).first()
    visitor, entrant = reader_of(request), None
    if visitor.pk and tournament:
        entrant = _entrants_of(visitor).filter(entry__tournament=tournament).first()
    elif visitor.pk and match.seats.filter(player=visitor).exists():
        entrant = _entrants_of(visitor).first()
    return {"entrant": entrant, "tournament": entrant.entry.tournament if entrant else tournament}


def _entrants_of(player: Player | int) -> QuerySet[Entrant]:
    """In the tournament that changed last, first."""
    entrants = Entrant.objects.filter(player=player, is_replaced=False)
    return entrants.select_related("entry__tournament").order_by("-entry__tournament__changed_at")


def _waiting_for(entrant: Entrant) -> StoredFixture | None:
    fixtures = [] if entrant.entry.tournament.days else open_fixtures(entrant.entry)
    return next((each for each in fixtures if each.awaits_players and not each.is_held), None)


def _ready(entrant: Entrant) -> Row | None:
    if not (fixture := _waiting_for(entrant)):
        return None
    deadline, note = waits.deadline_of(fixture, entrant.entry.tournament), ""
    if deadline - timezone.now() > timedelta(minutes=1):
        left = timeuntil(deadline, timezone.now(), depth=1)
        note = _("Come within %(time)s, or you forfeit.") % {"time": left}
    return replace(_call(entrant, fixture, note), ends_at=deadline)


def _call(entrant: Entrant, fixture: StoredFixture, note: str = "") -> Row:
    name = entrant.entry.tournament.name
    return Row(
        urgency=Urgency.ASKED,
        url=entrant.get_absolute_url(),
        headline=_("Your table is ready"),
        details=[name, _("Round %(number)d") % {"number": fixture.round}],
        note=note,
        names=[name],
        action=_("Go to the table"),
    )
