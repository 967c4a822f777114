"""Whether these people may sit down together now. The store asks before it begins any match."""

from collections.abc import Collection

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from accounts.blocks import kept_apart_from
from accounts.models import Player
from accounts.refusals import RefusedError
from matches.models import Match, Seat, TimeControl

MOST_IN_DAYS = 50


class NotAdmittedError(RefusedError):
    template = "matches/not_admitted.html"

    def __init__(self, message: str, unfinished: Match | None = None) -> None:
        super().__init__(message)
        self.context = {"unfinished": unfinished}


def check_may_sit(
    player: Player, company: Collection[int | None], *, clocked: bool, in_days: bool = False
) -> None:
    """With the players of these ids. A block is not named, lest it tell who made it."""
    is_active = Player.objects.filter(pk=player.pk).exclude(user__is_active=False).exists()
    if not is_active or not kept_apart_from(player).isdisjoint(company):
        raise NotAdmittedError(_("You cannot sit at this table."))
    if clocked and (seat := seats_under_a_clock().filter(player=player).first()):
        cause = _("Your clock is running in another match. Finish that first.")
        raise NotAdmittedError(cause, seat.match)
    if in_days and not has_room_for_days(player.pk):
        raise NotAdmittedError(too_many_in_days())


def may_sit(
    player: Player, company: Collection[int | None], *, clocked: bool, in_days: bool = False
) -> bool:
    try:
        check_may_sit(player, company, clocked=clocked, in_days=in_days)
    except NotAdmittedError:
        return False
    return True


def has_room_for_days(player_id: int | None) -> bool:
    seats = Seat.objects.filter(player=player_id, won=None, match__time_control=TimeControl.DAYS)
    return seats.count() < MOST_IN_DAYS


def too_many_in_days() -> str:
    words = _("You have %(most)d matches with days to a move. Finish one of them first.")
    return words % {"most": MOST_IN_DAYS}


def check_may_take_over(guest: Player, player: Player) -> None:
    """Signing in seats the account wherever the guest sat."""
    running = seats_under_a_clock().filter(player=guest).first()
    if running is None:
        return
    company = list(running.match.seats.values_list("player", flat=True))
    if player.pk not in company and not may_sit(player, company, clocked=True):
        cause = _("That account cannot take over the match that you are playing. Finish it first.")
        raise NotAdmittedError(cause, running.match)


def check_may_merge(guest: Player, other: Player) -> None:
    """Stricter, since another guest's code may be the trick of somebody who wants to see a hand."""
    if shared := guest.seats.filter(match__ended_at=None, match__seats__player=other).first():
        cause = _("That code belongs to somebody else at your table. They would see your cards.")
        raise NotAdmittedError(cause, shared.match)
    if running := seats_under_a_clock().filter(player=guest).first():
        cause = _("Finish the match that you are playing here, and then enter the code.")
        raise NotAdmittedError(cause, running.match)


def seats_under_a_clock() -> QuerySet[Seat]:
    return Seat.objects.filter(won=None, left="", match__time_control=TimeControl.LIVE)


def is_unavailable() -> Q:
    """For leaving out of a list the rows whose `player` could not sit down under a clock."""
    is_busy = Exists(seats_under_a_clock().filter(player=OuterRef("player")))
    return Q(is_busy) | Q(player__user__is_active=False)
