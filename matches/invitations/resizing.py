"""Changing the size of a table that is still waiting, as people turn up or cry off."""

from uuid import UUID

from django.utils.translation import gettext as _

from accounts.models import Player
from games.bots import Level
from games.rules import Game, Variant
from games.rules.variant import CHIAMATA_SEATS
from matches.invitations import lobby
from matches.invitations.beginning import begin_if_full
from matches.invitations.models import Invitation, Reservation


def resize(invitation_id: UUID, player: Player | None, players: int) -> Invitation:
    """Five play chiamata, and any other number the game that the table was opened for."""
    with lobby.locked(invitation_id, player) as (invitation, seated):
        if invitation.match_id is not None or players == invitation.players:
            return invitation
        if player is None or player.pk != invitation.host_id or invitation.rematch_of_id:
            raise lobby.TurnedAwayError(_("Only the host of a new table can change its size."))
        if len(seated) > players:
            raise lobby.TurnedAwayError(_("More people than that are already seated."))
        if players not in Game(invitation.game).kind.table_sizes:
            game = Game.CHIAMATA if players == CHIAMATA_SEATS else Game(invitation.other_game)
            length = invitation.other_length or game.kind.usual_length
            invitation.other_game, invitation.other_length = invitation.game, invitation.length
            invitation.game, invitation.length = game, length
        invitation.players = players
        invitation.save(update_fields=["game", "players", "length", "other_game", "other_length"])
        _close_up(invitation.variant, seated)
        begin_if_full(invitation, player, players, Level.MEDIUM)
        return invitation


def _close_up(variant: Variant, seated: list[Reservation]) -> None:
    """Whoever has lost their seat takes a free one, on the same side if there is room."""
    free = [number for number in variant.seats if all(each.number != number for each in seated)]
    for each in seated:
        if each.number not in variant.seats:
            each.number = next((n for n in free if variant.same_side(n, each.number)), free[0])
            free.remove(each.number)
            each.save(update_fields=["number"])
