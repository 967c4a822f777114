"""From an invitation to a match. Every change locks those seated, and then the invitation."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from http import HTTPStatus
from itertools import chain
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import blocks, players
from accounts.models import Player
from accounts.refusals import RefusedError
from games.bots import Level
from games.rules import Variant
from matches import admission, store, streams
from matches.history import latest_in_series
from matches.invitations import asking, news
from matches.invitations.beginning import begin_if_full, begin_now
from matches.invitations.models import Invitation, Reservation, unexpired_at
from matches.models import Match, Seat
from matches.nicknames import last_nickname, told_apart
from matches.state import MatchState
from matches.table.presence import AWAY_AFTER, SEEN_PRECISION
from notices import inbox


class TurnedAwayError(RefusedError):
    template = "invitations/turned_away.html"


class TableFullError(TurnedAwayError):
    """Its match has begun, and can be watched."""

    template = "invitations/table_full.html"

    def __init__(self, message: str, invitation: Invitation) -> None:
        super().__init__(message)
        match = invitation.match and latest_in_series(invitation.match)
        can_watch = match is not None and match.seats.filter(level="").count() > 1
        self.context = {"match": match if can_watch else None}


class SideFullError(TurnedAwayError):
    """The other side may still have room."""


@transaction.atomic
def invite(
    host: Player,
    nickname: str,
    variant: Variant,
    *,
    clocked: bool = False,
    days: int | None = None,
    public: bool = False,
    invitee: Player | None = None,
) -> Invitation:
    """A public table is among strangers, and so always has a clock."""
    players.hold(host, *filter(None, [invitee]))
    admission.check_may_sit(
        host, [invitee.pk] if invitee else [], clocked=False, in_days=bool(days)
    )
    if invitee is not None:
        host.invitations.filter(invitee=invitee).update(invitee=None)  # One from each at a time.
        streams.announce(streams.channel_of("player", invitee.pk))
    invitation = Invitation.objects.create(
        host=host,
        clocked=clocked or public,
        days=days,
        public=public,
        invitee=invitee,
        **asdict(variant),
    )
    invitation.reservations.create(number=0, player=host, nickname=nickname)
    asking.ask_invitee(invitation)
    return invitation


def find(invitation_id: UUID, *, lock: bool = False) -> Invitation:
    """One that is open, or whose match has begun."""
    invitations = Invitation.objects.select_for_update() if lock else Invitation.objects.all()
    invitation = invitations.filter(pk=invitation_id).first()
    if invitation is None:
        raise TurnedAwayError(_("This table is no longer here."), HTTPStatus.NOT_FOUND)
    if invitation.match_id is None and invitation.is_closed:
        raise TurnedAwayError(_("The host has closed this table."), HTTPStatus.GONE)
    if invitation.match_id is None and invitation.is_expired:
        raise TurnedAwayError(_("This invitation has expired."), HTTPStatus.GONE)
    return invitation


def still_open() -> QuerySet[Invitation]:
    """Newest first."""
    recent = Invitation.objects.filter(unexpired_at(timezone.now()))
    hosted = recent.filter(match=None, host__isnull=False).exclude(host__user__is_active=False)
    return hosted.order_by("-opened_at")


def waiting_for(player: Player) -> QuerySet[Invitation]:
    """Those at which the player has a seat, or is asked to a rematch or by name."""
    theirs = Q(pk__in=player.reservations.values("invitation"))
    theirs |= Q(Exists(player.seats.filter(match=OuterRef("rematch_of"), declines_rematch=False)))
    offered = still_open().filter(theirs | Q(invitee=player))
    apart = blocks.ids_kept_apart_from(player)
    offered = offered.exclude(rematch_of__seats__player__in=apart)
    return offered.exclude(reservations__player__in=apart).select_related("host__user")


def hosts_waiting() -> QuerySet[Reservation]:
    """Those who are at their open invitations now, the earliest first."""
    here = Reservation.objects.filter(seen_at__gte=timezone.now() - AWAY_AFTER)
    hosts = here.filter(invitation__in=still_open(), invitation__host=F("player"))
    hosts = hosts.exclude(admission.is_unavailable())
    return hosts.select_related("invitation", "player__user").order_by("pk")


def check_seated(invitation: Invitation, player: Player | None) -> None:
    """For an invitation whose match has begun."""
    if player is not None and player.seats.filter(match=invitation.match_id).exists():
        return
    if player is not None and news.freed_seat_of(player, invitation):
        inbox.mark_read(player, invitation.pk)
        cause = _("Your seat was freed while you were away, and the match began without you.")
        raise TableFullError(cause, invitation)
    if invitation.rematch_of_id is not None:
        raise TableFullError(_("The rematch began without you."), invitation)
    raise TableFullError(_("This table is full: its match has begun."), invitation)


def seat_in_last_match(invitation: Invitation, player: Player | None) -> Seat:
    """For a rematch, where everybody keeps their seat and their nickname."""
    seat = player.seats.filter(match=invitation.rematch_of_id).first() if player else None
    if seat is None:
        raise TurnedAwayError(_("This rematch is for those who played the last match."))
    return seat


def note_seen(reservation: Reservation) -> None:
    now = timezone.now()
    if not reservation.invitation.days and now - reservation.seen_at > SEEN_PRECISION:
        reservation.seen_at = now
        Reservation.objects.filter(pk=reservation.pk).update(seen_at=now)


def may_start(invitation: Invitation, seated: list[Reservation], player_id: int) -> bool:
    """The host may; and while the host is away, so may anybody seated."""
    host_is_away = any(each.is_away for each in seated if each.player_id == invitation.host_id)
    is_seated = any(each.player_id == player_id for each in seated)
    return player_id == invitation.host_id or (is_seated and host_is_away)


def join(invitation_id: UUID, player: Player, nickname: str, side: int | None = None) -> Invitation:
    """Take a free seat, or change sides. Joining twice is joining once."""
    with locked(invitation_id, player) as (invitation, seated):
        if invitation.match_id is not None:
            return invitation
        company = invitation.rematch_of.seats.all() if invitation.rematch_of else seated
        admission.check_may_sit(player, [each.player_id for each in company], **invitation.timing)
        mine = next((each for each in seated if each.player_id == player.pk), None)
        if previous := invitation.rematch_of:
            kept = seat_in_last_match(invitation, player)
            wanted = Reservation(number=kept.number, nickname=kept.nickname)
            expected = previous.seats.exclude(player=None).count()
        elif mine is not None and side in (None, invitation.variant.side_of(mine.number)):
            return invitation
        else:
            taken = [each.nickname for each in seated]
            nickname = mine.nickname if mine else told_apart(nickname, taken)
            wanted = Reservation(number=_free_number(invitation, player, side), nickname=nickname)
            expected = invitation.players
        invitation.reservations.update_or_create(
            player=player, defaults={"number": wanted.number, "nickname": wanted.nickname}
        )
        _stop_asking(invitation, player)
        news.forget_absence(invitation, player)
        level = Level((previous and previous.level) or Level.MEDIUM)
        begin_if_full(invitation, player, expected, level)
        show_who_waits(invitation, previous)
        return invitation


def fill_with_computers(invitation_id: UUID, player: Player | None, level: Level) -> Invitation:
    with locked(invitation_id, player) as (invitation, seated):
        if invitation.match_id is not None:
            return invitation
        if player is None or not may_start(invitation, seated, player.pk):
            raise TurnedAwayError(_("While the host is here, only they can start the match."))
        begin_now(invitation, player, level)
        show_who_waits(invitation, invitation.rematch_of)
        return invitation


def free_seat(invitation_id: UUID, player: Player | None, reservation_id: int) -> Invitation:
    """Of somebody who is away. If that is the host, whoever frees the seat takes over."""
    with locked(invitation_id, player) as (invitation, seated):
        absent = next((each for each in seated if each.pk == reservation_id), None)
        if absent is None:
            return invitation
        if player is None or all(each.player_id != player.pk for each in seated):
            raise TurnedAwayError(_("Only those seated can free a seat."))
        if absent.is_away and absent.player_id != player.pk:
            news.tell_seat_freed(absent, by=player)
            absent.delete()
            if absent.player_id == invitation.host_id:
                invitation.host = player
                invitation.save(update_fields=["host"])
            show_who_waits(invitation, invitation.rematch_of)
        return invitation


def leave(invitation_id: UUID, player: Player | None) -> Invitation:
    """Give up a seat or decline one, before the match. When the host leaves, the table closes."""
    with locked(invitation_id, player) as (invitation, _seated):
        if invitation.match_id is not None:
            return invitation
        previous = invitation.rematch_of
        if player is not None and invitation.host_id == player.pk:
            _stop_asking(invitation, invitation.invitee)
            invitation.reservations.all().delete()
            invitation.host = invitation.rematch_of = None
            invitation.save(update_fields=["host", "rematch_of"])
        else:
            invitation.reservations.filter(player=player).delete()
            if player is not None and invitation.invitee_id == player.pk:
                news.tell_refused(invitation, player, last_nickname(player))
            _stop_asking(invitation, player)
        if player is not None:
            inbox.mark_read(player, invitation.pk)
        show_who_waits(invitation, previous)
        return invitation


def hand_over(guest: Player, player: Player) -> None:
    guest.invitations.update(host=player)
    guest.invited_to.update(invitee=player)
    guest.reservations.exclude(invitation__reservations__player=player).update(player=player)


def withdraw_rematches(people: Iterable[Player]) -> None:
    """They are suspended; or have sat down with others, which one in days can wait for.

    Call it with no lock held.
    """
    asked = Reservation.objects.filter(player__in=people, invitation__rematch_of__isnull=False)
    asked = asked.filter(Q(invitation__days=None) | Q(player__user__is_active=False))
    for reservation in asked.select_related("player", "invitation__rematch_of"):
        invitation = reservation.invitation
        try:
            leave(invitation.pk, reservation.player)
        except RefusedError:  # It has closed by itself.
            reservation.delete()
            with suppress(store.MatchGoneError):
                show_who_waits(invitation, invitation.rematch_of)


def withdraw(invitation_id: UUID) -> None:
    """For staff. Refused once its match has begun."""
    with locked(invitation_id, None) as (invitation, _seated):
        invitation.reservations.all().delete()
        show_who_waits(invitation, invitation.rematch_of)
        invitation.delete()


def show_who_waits(invitation: Invitation, previous: Match | None) -> None:
    """Those still looking at the last match see who is waiting for them in its rematch."""
    if previous is None:
        return
    waiting = set(invitation.reservations.values_list("number", flat=True))

    def change(state: MatchState) -> None:
        for seat in state.people:
            seat.ready = seat.number in waiting
            if seat.ready or invitation.match_id:
                seat.declines_rematch = False

    store.update(store.load(previous.pk), change)


@contextmanager
def locked(
    invitation_id: UUID, player: Player | None
) -> Iterator[tuple[Invitation, list[Reservation]]]:
    """With its reservations. If its match has begun, the player is known to be seated there."""
    reservations = Reservation.objects.filter(invitation=invitation_id)
    while True:
        with transaction.atomic():
            seated_ids = [each.player_id for each in reservations.all()]
            named = Invitation.objects.filter(pk=invitation_id).values_list("host", "invitee")
            held = players.lock([player.pk if player else None, *seated_ids, *chain(*named)])
            if player is not None and player.pk not in held:
                raise players.PlayerGoneError
            invitation, seated = find(invitation_id, lock=True), list(reservations.all())
            if any(each.player_id not in held for each in seated):
                continue  # Somebody sat down while we waited, and must be locked in their turn.
            had_begun = invitation.match_id is not None
            if had_begun:
                check_seated(invitation, player)
            yield invitation, seated
            streams.announce(streams.channel_of("invitation", invitation_id))
        if invitation.match_id is not None and not (had_begun or invitation.days):
            withdraw_rematches(Player.objects.filter(seats__match=invitation.match_id))
        return


def _stop_asking(invitation: Invitation, player: Player | None) -> None:
    if player is not None and invitation.invitee_id == player.pk:
        invitation.invitee = None
        invitation.save(update_fields=["invitee"])
        streams.announce(streams.channel_of("player", player.pk))


def _free_number(invitation: Invitation, player: Player, side: int | None) -> int:
    if invitation.host_id == player.pk:
        raise TurnedAwayError(_("The host keeps their seat."))
    taken = set(invitation.reservations.values_list("number", flat=True))
    for number in invitation.variant.seats:
        if number not in taken and side in (None, invitation.variant.side_of(number)):
            return number
    raise SideFullError(_("That side is full."))
