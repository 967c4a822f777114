"""Withdrawing what was on offer between two players, once a block keeps them apart."""

from contextlib import suppress

from accounts.models import Player
from accounts.refusals import RefusedError
from matches.invitations import lobby
from matches.invitations.models import Reservation


def part(one: Player, other: Player) -> None:
    """Call it with no lock held, as it takes each table's."""
    for host, asked in ((one, other), (other, one)):
        host.invitations.filter(invitee=asked).update(invitee=None)
    theirs = Reservation.objects.filter(player__in=[one, other], invitation__in=lobby.still_open())
    for reservation in theirs.select_related("invitation", "player").order_by("-pk"):
        if _must_give_way(reservation, other if reservation.player == one else one):
            with suppress(RefusedError):  # It has closed or begun meanwhile.
                lobby.leave(reservation.invitation_id, reservation.player)


def _must_give_way(reservation: Reservation, other: Player) -> bool:
    """Both leave their rematch. At any other table the host stays, or else the first to sit."""
    invitation = reservation.invitation
    if invitation.rematch_of_id:
        return other.seats.filter(match=invitation.rematch_of_id).exists()
    is_host = invitation.host_id == reservation.player_id
    return not is_host and invitation.reservations.filter(player=other).exists()
