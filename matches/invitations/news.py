"""What is told of an invitation: that somebody said no, and that a seat was freed."""

from accounts.models import Player
from matches.invitations.models import Invitation, Reservation
from matches.models import person_name
from notices import inbox
from notices.models import Notice

Kind = Notice.Kind


def tell_refused(invitation: Invitation, refuser: Player, nickname: str) -> None:
    seated = invitation.reservations.values_list("player", flat=True)
    data = {"game": invitation.game, "is_rematch": invitation.rematch_of_id is not None}
    inbox.tell(seated, Kind.REFUSED, invitation.pk, refuser, nickname=nickname, data=data)


def tell_seat_freed(absent: Reservation, by: Player) -> None:
    """The notice keeps their nickname, for when they sit down again."""
    invitation = absent.invitation
    freer = invitation.reservations.filter(player=by).first()
    inbox.tell(
        [absent.player_id],
        Kind.SEAT_FREED,
        invitation.pk,
        by,
        nickname=freer.nickname if freer else "",
        data={"game": invitation.game, "nickname": absent.nickname},
    )


def freed_seat_of(player: Player, invitation: Invitation) -> Notice | None:
    return inbox.told_to(player).filter(kind=Kind.SEAT_FREED, subject=invitation.pk).last()


def refusers_told_to(player: Player, invitation: Invitation) -> list[str]:
    refusals = inbox.told_to(player).filter(kind=Kind.REFUSED, subject=invitation.pk)
    return [person_name(e.player, e.nickname) for e in refusals.select_related("player__user")]


def forget_absence(invitation: Invitation, player: Player) -> None:
    """They have sat down after all."""
    player.notices.filter(kind=Kind.SEAT_FREED, subject=invitation.pk).delete()
    player.notices_caused.filter(kind=Kind.REFUSED, subject=invitation.pk).delete()


def forget_refusals(invitation: Invitation) -> None:
    """Its match has begun, so they no longer matter to those who play it."""
    playing = Player.objects.filter(seats__match=invitation.match_id)
    Notice.objects.filter(reader__in=playing, subject=invitation.pk).delete()
