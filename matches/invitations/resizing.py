"""Changing the size of a table that is still waiting, as people turn up or cry off."""

from uuid import UUID

from django.utils.translation import gettext as _

from accounts.models import Player
from games.bots import Level
from games.rules import Variant
from games.rules.variant import CHIAMATA, CHIAMATA_SEATS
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
        if CHIAMATA_SEATS in (players, invitation.players):
            usual = Variant.named(CHIAMATA if players == CHIAMATA_SEATS else invitation.game)
            length = invitation.other_length or usual.hands_to_win
            invitation.hands_to_win, invitation.other_length = length, invitation.hands_to_win
        invitation.players = players
        invitation.save(update_fields=["players", "hands_to_win", "other_length"])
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
