"""Whose a private link is. A seat stays with whoever sat down, so no link shows any cards."""

from http import HTTPStatus

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.players import hold
from tournaments import store
from tournaments.access import entrant_with
from tournaments.models import Entrant, LogLine, new_key
from tournaments.online import waits
from tournaments.refusals import TournamentError
from tournaments.state import TournamentState


@transaction.atomic
def claim(link: Entrant, player: Player) -> None:
    """A guest's link can be claimed again between matches, since they may be on another phone."""
    hold(player)
    with store.changing(link.entry.tournament_id, LogLine.Source.PLAYERS) as state:
        entrant = entrant_with(link.key)
        if entrant.player == player:
            return
        if cause := why_not(state, entrant, player):
            raise TournamentError(cause, state.tournament, HTTPStatus.CONFLICT)
        if entrant.player:
            state.note(LogLine.Kind.LINK_FREED, entries=[entrant.entry.number])
        entrant.player = player
        entrant.save(update_fields=["player"])


def why_not(state: TournamentState, entrant: Entrant, visitor: Player) -> str:
    """Empty if the visitor, who does not hold this link, may claim it."""
    everybody = (each for entry in state.entries.values() for each in entry.lineup)
    if visitor.pk and any(each.player_id == visitor.pk for each in everybody):
        return _("You are another player in this tournament, so this link cannot be yours.")
    if entrant.player and entrant.player.user_id:
        return _("This link belongs to an account. Sign in, or ask the organiser to free it.")
    if entrant.player and any(entrant.entry.number in each.expected for each in state.in_play()):
        return _("This player’s match is on another device. You can move here when it is over.")
    if waits.is_present(entrant):
        return _("This page is open on another device. Close it there, and wait half a minute.")
    return ""


def release(link: Entrant, player: Player) -> None:
    with store.changing(link.entry.tournament_id, LogLine.Source.PLAYERS):
        Entrant.objects.filter(pk=link.pk, player=player).update(player=None, seen_at=None)


def free(state: TournamentState, entry: int, key: str) -> None:
    """It gets a new key, since the wrong person knows this one."""
    for entrant in state.entries[entry].lineup if entry in state.entries else ():
        if entrant.player_id and entrant.key == key:
            entrant.player, entrant.seen_at, entrant.key = None, None, new_key()
            entrant.save(update_fields=["player", "seen_at", "key"])
            state.note(LogLine.Kind.LINK_FREED, entries=[entry])
