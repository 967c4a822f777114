"""Making a tournament, changing its set-up, and deleting it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from typing import Any, Final

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.players import hold
from tournaments import store
from tournaments.competition import Plan
from tournaments.confirming import Consent, amend
from tournaments.draws.schedule import ending_of
from tournaments.models import LogLine, Official, Tournament
from tournaments.refusals import NotTheOrganiserError, TournamentError
from tournaments.state import TournamentState

MOST_UNFINISHED: Final = 20  # That one member may organise.


@transaction.atomic
def create(member: Player, plan: Plan, details: dict[str, Any]) -> Tournament:
    hold(member)
    if not has_room(member):
        cause = _("You can organise %(most)d unfinished tournaments. Finish or delete one first.")
        raise TournamentError(cause % {"most": MOST_UNFINISHED}, None)
    tournament = Tournament.objects.create(**_columns(plan), **details)
    organiser = tournament.officials.create(player=member, is_organiser=True)
    with store.changing(tournament.pk, organiser) as state:
        state.note(LogLine.Kind.SET_UP)
    return state.tournament


def has_room(member: Player) -> bool:
    unfinished = member.offices.filter(is_organiser=True, tournament__ended_at=None)
    return unfinished.count() < MOST_UNFINISHED


@contextmanager
def as_organiser(organiser: Official) -> Iterator[TournamentState]:
    """They may have just handed it over, in another tab."""
    with store.changing(organiser.tournament_id, organiser) as state:
        if not state.tournament.officials.filter(pk=organiser.pk, is_organiser=True).exists():
            raise NotTheOrganiserError(state.tournament)
        yield state


def change(state: TournamentState, plan: Plan, details: dict[str, Any], consent: Consent) -> None:
    """Another number of rounds may end the tournament or open it again, and then it asks."""
    tournament, after = state.tournament, replace(state.competition, plan=plan)
    if ending_of(after) != ending_of(state.competition):
        amend(state, after, consent, _("Change the settings?"))
    state.competition = after
    columns = _columns(plan) | details
    if any(getattr(tournament, name) != value for name, value in columns.items()):
        state.note(LogLine.Kind.SETTINGS_CHANGED)
    for name, value in columns.items():
        setattr(tournament, name, value)


@transaction.atomic
def delete(organiser: Official) -> None:
    """The lock lasts until the row has gone, and open pages are told to look again."""
    with as_organiser(organiser) as state:
        tournament = state.tournament
    tournament.delete()


def _columns(plan: Plan) -> dict[str, Any]:
    columns = asdict(plan)
    columns["planned_rounds"] = columns.pop("rounds")
    variant = columns.pop("variant")
    return {**columns, **variant}
