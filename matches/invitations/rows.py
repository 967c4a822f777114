"""Invitations and rematches, as rows of what waits for a player."""

from collections.abc import Iterator
from dataclasses import replace
from uuid import UUID

from django.db.models import Prefetch, QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.models import Player
from games.names import GAME_NAMES, TABLE_NAMES
from games.rules import Game
from matches.invitations import asking, lobby
from matches.invitations.models import Invitation, Reservation
from matches.models import person_name
from matches.nicknames import name_among_people
from matches.table.presence import AWAY_AFTER
from notices import inbox
from notices.models import Notice
from notices.rows import Row, Urgency, listed

MOST_ASKED = 20
MOST_SEATED = 3


def count_for(player: Player) -> int:
    return _asked(player).count()


def rows_for(player: Player) -> Iterator[Row]:
    yield from map(_asking_row, _asked(player))
    for invitation in _offered(player).filter(reservations__player=player)[:MOST_SEATED]:
        yield _seated_row(invitation, player)


def call_for(player: Player) -> Row | None:
    """For a page that is open elsewhere, while the host waits at the table."""
    host = lobby.hosts_waiting().filter(invitation__invitee=player).last()
    if host is None:
        return None
    asking.note_shown(host.invitation, player)
    return _asking_row(host.invitation)


def invitation_alert(reader: Player, invitation_id: UUID) -> Row | None:
    """None for whoever is still at the last match's table, which shows who wants a rematch."""
    unanswered = lobby.waiting_for(reader).exclude(reservations__player=reader)
    if (invitation := unanswered.filter(pk=invitation_id).first()) is None:
        return None
    lately = timezone.now() - AWAY_AFTER
    if reader.seats.filter(match=invitation.rematch_of_id, seen_at__gt=lately).exists():
        return None
    return replace(_asking_row(invitation), ends_at=invitation.expires_at)


def refusal_row(notices: list[Notice]) -> Row:
    notice, name = notices[0], person_name(notices[0].player, notices[0].nickname)
    if notice.data["is_rematch"]:
        words = _("%(name)s said no to a rematch")
    else:
        words = _("%(name)s said no to your invitation")
    table = lobby.still_open().filter(pk=notice.subject).first()
    note = _("Your table is still open.") if table else ""
    return _news_row(notice, table, words % {"name": name}, _game_of(notice), note)


def freed_seat_row(notices: list[Notice]) -> Row:
    notice, name = notices[0], person_name(notices[0].player, notices[0].nickname)
    table = Invitation.objects.filter(pk=notice.subject).first()
    if table and table.match_id:
        note = _("The match began without you.")
    elif table and not (table.is_closed or table.is_expired):
        note = _("You can sit down again.")
    else:
        table, note = None, _("The table has since closed.")
    company = f"{_game_of(notice)} {_('with %(partners)s') % {'partners': name}}"
    return _news_row(notice, table, _("Your seat was freed while you were away"), company, note)


def _offered(player: Player) -> QuerySet[Invitation]:
    """One of which there is news has that for its row."""
    offered = lobby.waiting_for(player).exclude(pk__in=inbox.unread_by(player).values("subject"))
    seated = Reservation.objects.select_related("player__user").order_by("pk")
    return offered.prefetch_related(Prefetch("reservations", seated))


def _asked(player: Player) -> QuerySet[Invitation]:
    return _offered(player).exclude(reservations__player=player)[:MOST_ASKED]


def _asking_row(invitation: Invitation) -> Row:
    host = invitation.host_name
    words = _("%(name)s invites you to play")
    if invitation.rematch_of_id:
        words = _("%(name)s wants a rematch")
    return Row(
        urgency=Urgency.ASKED,
        url=invitation.get_absolute_url(),
        headline=words % {"name": host},
        details=[invitation.game_name, str(TABLE_NAMES[invitation.players])],
        names=[host],
        face=invitation.host.face if invitation.host else "",
        action=pgettext("an invitation", "Answer"),
    )


def _seated_row(invitation: Invitation, player: Player) -> Row:
    seated = invitation.reservations.all()
    others = [(each.player, each.name) for each in seated if each.player_id != player.pk]
    if previous := invitation.rematch_of:
        absent = previous.seats.exclude(player__in=[each.player_id for each in seated])
        asked = [(e.player, e.name) for e in absent.filter(declines_rematch=False) if e.player]
    else:
        invitee = invitation.invitee
        asked = [(invitee, name_among_people(invitee))] if invitee else []
    awaited, present = listed([name for _who, name in asked]), listed([n for _who, n in others])
    headline = _("Your table is waiting for players")
    if awaited:
        headline = _("Waiting for %(name)s") % {"name": awaited}
    company = _("with %(partners)s") % {"partners": present} if present else ""
    return Row(
        urgency=Urgency.AT_LEISURE,
        url=invitation.get_absolute_url(),
        headline=headline,
        details=[
            f"{invitation.game_name} {company}".strip(),
            _("Rematch") if previous else str(TABLE_NAMES[invitation.players]),
        ],
        names=[name for _who, name in asked + others],
        face=next((who for who, _name in asked + others), player).face,
        action=pgettext("a table that is waiting", "Open"),
    )


def _news_row(notice: Notice, table: Invitation | None, headline: str, *details: str) -> Row:
    """With no table to go back to, it leads to a new one."""
    return Row(
        urgency=Urgency.NEWS,
        url=table.get_absolute_url() if table else reverse("invitations:new"),
        headline=headline,
        details=details,
        names=[person_name(notice.player, notice.nickname)],
        face=notice.player.face if notice.player else "",
    )


def _game_of(notice: Notice) -> str:
    return GAME_NAMES[Game(notice.data["game"])]
