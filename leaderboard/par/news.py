"""Telling a player, once their challenge has closed, that Hard's line is open to them."""

from datetime import timedelta

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.bots import Level
from games.cast import CAST, PORTRAIT_OF
from leaderboard.models import Attempt
from leaderboard.par.lines import first_parting_url
from matches.models import Match
from notices import inbox
from notices.models import Notice
from notices.rows import Row, Urgency

OFFERED_FOR = timedelta(days=1)


def tell_when_line_opens(attempt: Attempt, match: Match) -> None:
    """Written ahead, as the attempt ends, so that it waits for no job."""
    if match.points and match.deadline:
        inbox.tell(
            [attempt.player_id],
            Notice.Kind.LINE_OPENED,
            match.pk,
            due_at=match.deadline,
            expires_at=match.deadline + OFFERED_FOR,
        )


def opened_line_row(notices: list[Notice]) -> Row | None:
    attempts = Attempt.objects.select_related("match", "challenge__day", "challenge__par")
    attempt = attempts.filter(match=notices[0].subject).first()
    if not (attempt and (url := first_parting_url(attempt.match, attempt.challenge))):
        return None
    contest, day = attempt.challenge.contest, attempt.challenge.day
    return Row(
        urgency=Urgency.AT_LEISURE,
        url=url,
        headline=_("See how Hard played your cards"),
        details=[contest.name, date_format(day.date, "j M") if day else _("Challenge by link")],
        face=PORTRAIT_OF[CAST[contest.game][Level.HARD][0]],
    )
