"""How well a finished match was played, for its result and for a board."""

from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from learning.models import Performance, Record
from learning.strength import judging
from learning.strength.level import Strength
from matches.models import Match, Seat


class ResultLine(NamedTuple):
    strength: Strength | None
    record: str


def line_for(seat: Seat) -> ResultLine | None:
    """It judges whatever the last move's request has not, so nobody waits for a worker."""
    ended = Performance.objects.filter(seat=seat, ended_at__isnull=False)
    performance = ended.first()
    if performance and performance.judge_at and performance.judge_at <= timezone.now():
        judging.judge_what_is_left(performance)
        performance = ended.first()
    if performance is None:
        return None
    line = ResultLine(_strength_of(performance), _record_in_words(performance))
    return line if any(line) else None


def strengths_in(matches: QuerySet[Match]) -> dict[int, Strength]:
    """By player, in one query."""
    ended = Performance.objects.filter(seat__match__in=matches, ended_at__isnull=False)
    return {
        performance.player_id: strength
        for performance in ended.defer("habits", "lapses")
        if (strength := _strength_of(performance))
    }


def _strength_of(performance: Performance) -> Strength | None:
    return Strength.of(performance.of_strength, performance.players)


def _record_in_words(performance: Performance) -> str:
    figure = performance.record_figure
    match performance.record:
        case Record.FIRST_CAPOTE:
            return _("Your first hand with all 120 points!")
        case Record.LONGEST_RUN:
            return ngettext(
                "New record: %(wins)d win in a row!", "New record: %(wins)d wins in a row!", figure
            ) % {"wins": figure}
        case Record.BEST_HAND:
            return ngettext(
                "New record: %(points)d point in a hand!",
                "New record: %(points)d points in a hand!",
                figure,
            ) % {"points": figure}
    return ""
