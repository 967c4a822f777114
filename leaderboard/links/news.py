"""What has happened at a player's links since they last looked."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import F, QuerySet
from django.utils import timezone

from accounts.models import Player
from leaderboard.models import Attempt, Link
from matches.models import Seat

TOLD_FOR = timedelta(days=30)
MOST_TOLD = 3


@dataclass(frozen=True)
class News:
    link: Link
    names: list[str]
    is_return: bool = False


def news_for(player: Player) -> list[News]:
    mine = {attempt.challenge_id: attempt for attempt in recent_attempts(player)}
    return [*_answers(player, mine), *_returns(player, mine)][:MOST_TOLD] if mine else []


def recent_attempts(player: Player) -> QuerySet[Attempt]:
    at_links = player.attempts.filter(looked_at__gt=timezone.now() - TOLD_FOR)
    return at_links.select_related("challenge__link").order_by("-pk")


def note_look(attempt: Attempt) -> None:
    Attempt.objects.filter(pk=attempt.pk).update(looked_at=timezone.now())


def _answers(player: Player, mine: dict[int, Attempt]) -> list[News]:
    # Whoever let the week run out has not answered.
    answered = _seats().filter(
        match__attempt__challenge__in=mine, match__attempt__finished_at__lt=F("match__deadline")
    )
    names = defaultdict(list)
    for seat in answered.exclude(player=player).order_by("-match__attempt__finished_at"):
        theirs = seat.match.attempt
        own = mine[theirs.challenge_id]
        if theirs.finished_at and own.looked_at and theirs.finished_at > own.looked_at:
            names[own.challenge.link].append(seat.name)
    return [News(link, who) for link, who in names.items()]


def _returns(player: Player, mine: dict[int, Attempt]) -> list[News]:
    still_open = Link.objects.filter(return_of__challenge__in=mine, closes_at__gt=timezone.now())
    waiting = still_open.exclude(challenge__attempts__player=player)
    makers = _seats().filter(match__attempt__opened__in=waiting).order_by("-pk")
    return [
        News(seat.match.attempt.opened, [seat.name], is_return=True)
        for seat in makers.select_related("match__attempt__opened__challenge")[:MOST_TOLD]
    ]


def _seats() -> QuerySet[Seat]:
    return Seat.objects.filter(number=0).select_related("player__user", "match__attempt")
