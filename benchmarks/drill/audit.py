"""Holding the database to what the players were told."""

from collections import Counter
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts.models import Player, User
from benchmarks.rig.crowd import Crowd, SentMove
from games.bots import Level
from games.rules import Game
from leaderboard import attempts, closing, days
from leaderboard.contests import Contest
from leaderboard.models import Attempt, Day, Entry
from leaderboard.models.boards import Span
from matches.models import Match, Occasion

ATTEMPTS = 2 * closing.BATCH + 50


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise AssertionError(otherwise)


@transaction.atomic
def seed_a_day() -> Day:
    """A day of unfinished attempts, which are the slowest kind to close."""
    day = days.begin_today()
    # So that it cannot close by itself, whatever the time of day.
    day.closes_at = day.ends_at = timezone.now() + timedelta(hours=1)
    day.save()
    challenge = days.challenge_of(day, Contest(Game.BRISCOLA, Level.EASY))
    for number in range(ATTEMPTS):
        user = User.objects.create(username=f"player{number}")
        attempts.start_or_resume(Player.objects.get_or_create(user=user)[0], challenge)
    return day


@transaction.atomic
def make_due(day: Day) -> None:
    now = timezone.now()
    Day.objects.filter(pk=day.pk).update(ends_at=now, closes_at=now)
    Match.objects.filter(attempt__challenge__day=day).update(deadline=now, private_until=now)


def check_day(day: Day) -> None:
    settled = Attempt.objects.filter(challenge__day=day, settled=True, fault="").count()
    require(settled == ATTEMPTS, f"{settled} of {ATTEMPTS} attempts were settled")
    for span in Span:
        counted = Counter(Entry.objects.filter(board__span=span).values_list("player", flat=True))
        require(list(counted.values()) == [1] * ATTEMPTS, f"the {span} board lacks somebody")
    doubled = Entry.objects.filter(days__gt=1).count()
    require(not doubled, f"{doubled} totals counted the day twice")
    print(f"All {ATTEMPTS} attempts stand once on every board")


def check_moves(crowd: Crowd) -> None:
    matches = Match.objects.prefetch_related("hands", "seats")
    stored = {move for match in matches for move in _replay_peoples_moves(match)}
    acknowledged = [move for move in crowd.acknowledged if move.move != "next"]
    lost, invented = set(acknowledged) - stored, stored - crowd.sent
    require(not lost, f"acknowledged but not stored: {lost}")
    require(not invented, f"stored, but never sent for that ply: {invented}")
    require(len(set(acknowledged)) == len(acknowledged), "a move was acknowledged twice")
    live = matches.filter(occasion=Occasion.FRIENDS, days=None, ply__gt=0).count()
    require(live, "no live table was played")
    print(
        f"All {len(matches)} matches replay, {live} of them live. "
        f"Each of {len(acknowledged)} acknowledged moves is stored once, at its ply"
    )


def _replay_peoples_moves(match: Match) -> list[SentMove]:
    people = {seat.number for seat in match.seats.all() if seat.is_person}
    moves, points, ply = [], [], 0
    for hand in sorted(match.hands.all(), key=lambda hand: hand.number):
        ply += hand.number > 1  # Its deal.
        *positions, last = hand.replay(match.variant)  # Raises if a move breaks the rules.
        for position, code in zip(positions, hand.moves.split(), strict=True):
            if position.public.turn in people:
                moves.append(SentMove(match.get_absolute_url(), ply, code))
            ply += 1
        if last.public.is_over:
            points.append(list(last.public.points))
    require((ply, points) == (match.ply, match.points), f"{match} differs from its replay")
    return moves
