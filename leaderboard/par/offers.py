"""Hard's lines that have lately opened to a player."""

from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone

from accounts.models import Player
from leaderboard.contests import CONTESTS
from leaderboard.models import Challenge
from leaderboard.par.lines import first_parting_url

OFFERED_FOR = timedelta(days=1)
LOOKED_AT = 50  # Of their latest attempts, so that a long history costs no more.


class LineOffer(NamedTuple):
    challenge: Challenge
    url: str


def lines_opened_to(player: Player) -> list[LineOffer]:
    now = timezone.now()
    latest = player.attempts.order_by("-pk").values("pk")[:LOOKED_AT]
    closed = player.attempts.filter(pk__in=latest, match__deadline__range=(now - OFFERED_FOR, now))
    attempts = closed.select_related("match", "challenge__day", "challenge__link", "challenge__par")
    return [
        LineOffer(attempt.challenge, url)
        for attempt in attempts.order_by("-pk")[: len(CONTESTS)]
        if (url := first_parting_url(attempt.match, attempt.challenge))
    ]
