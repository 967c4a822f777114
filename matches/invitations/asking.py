"""Sending word of an invitation to somebody who is asked by name, or to a rematch."""

from django.utils import timezone

from accounts.models import Player
from matches.invitations.models import Invitation
from matches.models import Match
from matches.table.presence import AWAY_AFTER
from notices import alerts
from notices.alerts import Topic


def ask_invitee(invitation: Invitation) -> None:
    if invitation.invitee_id:
        alerts.send_unless_seen([invitation.invitee_id], Topic.INVITATION, invitation.pk)


def note_shown(invitation: Invitation, player: Player) -> None:
    alerts.take_back([player.pk], Topic.INVITATION, invitation.pk)


def ask_to_rematch(invitation: Invitation, previous: Match) -> None:
    """Whoever was at the last match's table just now is given time to show that they still are."""
    for seat in previous.seats.exclude(player=None).exclude(player=invitation.host_id):
        due_at = max(timezone.now() + alerts.MOMENT, seat.seen_at + AWAY_AFTER)
        alerts.send([seat.player_id], Topic.INVITATION, invitation.pk, due_at=due_at)
