"""Who may run a tournament beside its organiser."""

from http import HTTPStatus
from typing import Final
from uuid import UUID

from django.db import transaction
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from accounts.blocks import ids_kept_apart_from
from accounts.models import Player
from accounts.players import hold, lock
from matches.nicknames import told_apart
from tournaments import store
from tournaments.models import LogLine, Official, Tournament, new_key
from tournaments.refusals import TournamentError
from tournaments.setup.organising import as_organiser, has_room

MOST_HELPERS: Final = 10


class DeadLinkError(TournamentError):
    def __init__(self) -> None:
        cause = _("This link no longer works. Ask the organiser for a new one.")
        super().__init__(cause, None, HTTPStatus.NOT_FOUND)


def check_link(tournament: Tournament, key: str) -> None:
    if not constant_time_compare(key, tournament.helper_key):
        raise DeadLinkError


@transaction.atomic
def join(player: Player, nickname: str, tournament_id: UUID, key: str) -> None:
    """A block is not given away: the link just does not work."""
    hold(player)
    with store.changing(tournament_id, LogLine.Source.SITE) as state:
        check_link(state.tournament, key)
        officials = state.tournament.officials
        if officials.filter(player=player).exists():
            return
        if officials.filter(is_organiser=True, player__in=ids_kept_apart_from(player)).exists():
            raise DeadLinkError
        taken = list(officials.values_list("nickname", flat=True))
        if len(taken) > MOST_HELPERS:
            cause = _("A tournament can have at most %(most)d helpers.") % {"most": MOST_HELPERS}
            raise TournamentError(cause, state.tournament)
        helper = officials.create(player=player, nickname=told_apart(nickname, taken))
    with store.changing(tournament_id, helper) as state:
        state.note(LogLine.Kind.HELPER_JOINED)


@transaction.atomic
def step_down(helper: Official) -> None:
    with store.changing(helper.tournament_id, helper) as state:
        mine = state.tournament.officials.filter(pk=helper.pk)
        if mine.filter(is_organiser=True).exists():
            cause = _("The organiser cannot step down. Hand the tournament over first.")
            raise TournamentError(cause, state.tournament)
        state.note(LogLine.Kind.HELPER_LEFT)
    mine.delete()  # Once the log's line, which points to it, is written.


def renew_link(organiser: Official) -> None:
    with as_organiser(organiser) as state:
        state.tournament.helper_key = new_key()


def remove(organiser: Official, helper_id: int) -> None:
    """The link is renewed too, or they could come straight back."""
    with as_organiser(organiser) as state:
        _helper(state.tournament, helper_id).delete()
        state.tournament.helper_key = new_key()
        state.note(LogLine.Kind.HELPER_LEFT)


@transaction.atomic
def hand_over(organiser: Official, helper_id: int) -> None:
    """The organiser stays on as a helper."""
    lock([_helper(organiser.tournament, helper_id).player_id])
    with as_organiser(organiser) as state:
        heir, officials = _helper(state.tournament, helper_id), state.tournament.officials
        if not heir.player.user:
            raise TournamentError(
                _("Only a helper with an account can be the organiser."), state.tournament
            )
        is_blocked = heir.player_id in ids_kept_apart_from(organiser.player)
        if is_blocked or not heir.player.user.is_active or not has_room(heir.player):
            raise TournamentError(
                _("That helper cannot take over a tournament now."), state.tournament
            )
        officials.filter(pk=organiser.pk).update(is_organiser=False)
        officials.filter(pk=heir.pk).update(is_organiser=True)
        state.note(LogLine.Kind.HANDED_OVER)


def _helper(tournament: Tournament, helper_id: int) -> Official:
    helper = tournament.officials.filter(pk=helper_id, is_organiser=False).first()
    if helper is None:
        raise TournamentError(_("That person is no longer a helper."), tournament)
    return helper
