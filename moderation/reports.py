"""What a member can do about another player: report them, or block them."""

from dataclasses import dataclass
from datetime import timedelta
from http import HTTPStatus
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import blocks, players
from accounts.models import Player
from accounts.refusals import RefusedError
from matches import store
from matches.family import notes
from matches.invitations.parting import part
from matches.models import Match
from moderation.models import Reason, Report

MOST_REPORTS_A_DAY = 10


@dataclass(frozen=True)
class Subject:
    player: Player
    name: str  # As it was shown, or for a guest their nickname.
    match: Match | None = None
    tournament: UUID | None = None  # Then the name is one that they typed there.

    @property
    def has_notes(self) -> bool:
        return self.match is not None and notes.left_by(self.player, self.match).exists()


def open_reports() -> QuerySet[Report]:
    """The oldest first."""
    return Report.objects.filter(closed_by=None).order_by("pk")


def open_reports_of(
    player: Player, reason: str, name: str, tournament: UUID | None, match: Match | None
) -> QuerySet[Report]:
    """Those that make one complaint. Each name, and each table's notes, is a complaint apart."""
    alike = open_reports().filter(subject=player, reason=reason)
    if reason == Reason.NOTES:
        return alike.filter(match=match)
    return alike.filter(name=name, tournament=tournament) if reason == Reason.NAME else alike


@transaction.atomic
def report(member: Player, subject: Subject, reason: Reason, note: str) -> None:
    """Saying the same again before staff have answered adds nothing to their queue."""
    players.hold(member, subject.player)
    alike = open_reports_of(subject.player, reason, subject.name, subject.tournament, subject.match)
    if alike.filter(reporter=member).exists():
        return
    today = member.reports_made.filter(made_at__gt=timezone.now() - timedelta(days=1))
    if today.count() >= MOST_REPORTS_A_DAY:
        cause = _("You have made many reports today. Try again tomorrow.")
        raise RefusedError(cause, HTTPStatus.TOO_MANY_REQUESTS)
    if subject.match:
        store.hold(subject.match.pk)
    member.reports_made.create(
        subject=subject.player,
        name=subject.name,
        reason=reason,
        note=note,
        match=subject.match,
        tournament=subject.tournament,
    )


def block(member: Player, subject: Subject) -> None:
    blocks.add(member, subject.player, subject.name)
    part(member, subject.player)


def hand_over(guest: Player, player: Player) -> None:
    """Signing in sheds no report."""
    guest.reports_against.exclude(reporter=player).update(subject=player)
    guest.actions.update(player=player)
