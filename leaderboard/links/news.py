"""Telling those who play a link that somebody has answered it, or has returned it."""

from datetime import timedelta
from uuid import UUID

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import Player
from leaderboard.contests import Contest
from leaderboard.models import Attempt, Link
from matches.models import Ending, Match, person_name
from notices import alerts, inbox
from notices.models import Notice
from notices.rows import Row, Urgency

TIME_TO_LOOK = timedelta(minutes=1)


def tell_of_answer(attempt: Attempt, match: Match) -> None:
    """Whoever let the week run out has not answered."""
    challenge = attempt.challenge
    if challenge.day_id is None and match.ending != Ending.OUT_OF_TIME:
        readers = challenge.attempts.values_list("player", flat=True)
        told = {"nickname": match.seats.get(number=0).nickname, "data": challenge.contest._asdict()}
        inbox.tell(readers, Notice.Kind.ANSWERED, challenge.link.pk, attempt.player, **told)
        _alert_maker(challenge.link, attempt)


def tell_of_return(link: Link, maker: Player, nickname: str) -> None:
    if link.return_of:
        readers = link.return_of.challenge.attempts.values_list("player", flat=True)
        told = {"nickname": nickname, "data": link.challenge.contest._asdict()}
        inbox.tell(readers, Notice.Kind.RETURNED, link.pk, maker, expires_at=link.closes_at, **told)
        _alert([each for each in readers if each != maker.pk], link)


def answer_alert(reader: Player, link_id: UUID) -> Row | None:
    unread = inbox.unread_by(reader).filter(subject=link_id).select_related("player__user")
    if not (notices := list(unread.order_by("-due_at", "-pk"))):
        return None
    return return_row(notices) if notices[0].kind == Notice.Kind.RETURNED else answers_row(notices)


def answers_row(notices: list[Notice]) -> Row:
    more = len(notices) - 1
    note = ngettext("%(more)d more new score", "%(more)d more new scores", more) % {"more": more}
    return _row(notices[0], _("%(name)s has played your cards"), note if more else "")


def return_row(notices: list[Notice]) -> Row:
    return _row(notices[0], _("%(name)s challenges you"), _("Return challenge"))


def _alert_maker(link: Link, answer: Attempt) -> None:
    """Of the first answer since they last looked, however many follow."""
    if link.opener and link.opener != answer:
        unread = inbox.unread_by(link.opener.player).filter(subject=link.pk)
        if list(unread.values_list("player", flat=True)[:2]) == [answer.player_id]:
            _alert([link.opener.player_id], link)


def _alert(readers: list[int], link: Link) -> None:
    alerts.send(readers, alerts.Topic.ANSWER, link.pk, due_at=timezone.now() + TIME_TO_LOOK)


def _row(notice: Notice, words: str, note: str) -> Row:
    name = person_name(notice.player, notice.nickname)
    return Row(
        urgency=Urgency.NEWS,
        url=reverse("leaderboard:link", args=[notice.subject]),
        headline=words % {"name": name},
        details=[Contest.of(**notice.data).name, note],
        names=[name],
        face=notice.player.face if notice.player else "",
    )
