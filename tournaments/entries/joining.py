"""Entering oneself, by the tournament's link. Until the first draw, anyone who has it may."""

from http import HTTPStatus

from django.db import transaction
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from accounts.blocks import ids_kept_apart_from
from accounts.models import Player
from accounts.players import hold
from tournaments import store
from tournaments.competition import MOST_ENTRIES
from tournaments.entries import entering
from tournaments.entries.entry_list import Names
from tournaments.models import Entrant, LogLine, Tournament, new_key
from tournaments.refusals import TournamentError
from tournaments.state import TournamentState


def place_of(visitor: Player, tournament: Tournament) -> Entrant | None:
    if not visitor.pk:
        return None
    return visitor.entrants.filter(entry__tournament=tournament, is_replaced=False).first()


def has_begun(state: TournamentState) -> bool:
    return bool(state.rounds) or state.tournament.is_over


def check_may_join(state: TournamentState, key: str, visitor: Player) -> None:
    tournament = state.tournament
    if has_begun(state):
        cause = _("Entries by this link closed at the first draw. Ask the organiser.")
        raise TournamentError(cause, tournament)
    # A block is not named: to whoever it keeps out, the link is simply dead.
    if not constant_time_compare(key, tournament.entry_key) or _is_kept_out(visitor, tournament):
        cause = _("This link does not take entries now. Ask the organiser.")
        raise TournamentError(cause, tournament, HTTPStatus.NOT_FOUND)
    if len(state.entries) >= MOST_ENTRIES:
        cause = _("This tournament is full: it has %(most)d entries.") % {"most": MOST_ENTRIES}
        raise TournamentError(cause, tournament)


@transaction.atomic
def join(tournament: Tournament, key: str, names: Names, visitor: Player) -> Entrant:
    """The visitor is the entry's first player. Whoever is in already stays as they are."""
    hold(visitor)
    if entrant := place_of(visitor, tournament):
        return entrant
    with store.changing(tournament.pk, LogLine.Source.PLAYERS) as state:
        check_may_join(state, key, visitor)
        entrant = entering.add(state, [names], visitor)[0]
        entrant.player = visitor
        entrant.save(update_fields=["player"])
    return entrant


def set_link(state: TournamentState, *, is_open: bool) -> None:
    """Opening always makes a new link, so that one that was closed stays dead."""
    if is_open or state.tournament.entry_key:
        state.tournament.entry_key = new_key() if is_open else ""
        state.note(LogLine.Kind.JOINING, is_open=is_open)


def _is_kept_out(visitor: Player, tournament: Tournament) -> bool:
    organiser = tournament.officials.filter(is_organiser=True)
    return bool(visitor.pk) and organiser.filter(player__in=ids_kept_apart_from(visitor)).exists()
