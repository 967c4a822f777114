"""Shorthand for playing the daily challenge and reading its boards."""

import random
from datetime import UTC, date, datetime
from functools import lru_cache, partial

from django.db import transaction
from django.utils import timezone

from benchmarks.boards.random_play import Played
from games.bots import Level
from games.rules import PACK, Game, Standing
from leaderboard import attempts, days
from leaderboard.boards.periods import Period
from leaderboard.boards.ranking import Ranking
from leaderboard.contests import Contest
from leaderboard.models import Par, Span
from matches.models import Ending, StoredHand
from tests.support.races import all_at_once

TODAY = date(2026, 3, 11)  # A Wednesday.
EASY, MEDIUM, HARD = (Contest(Game.BRISCOLA, level) for level in Level)
VARIANT = EASY.variant


def at(day=11, hour=12, minute=0, second=0, month=3):
    return datetime(2026, month, day, hour, minute, second, tzinfo=UTC)


def begin(player, level=Level.EASY, game=Game.BRISCOLA):
    challenge = days.challenge_of(days.begin_today(), Contest.of(game, level))
    return attempts.start_or_resume(player, challenge)


@transaction.atomic
def end_with(attempt, points):
    """End an attempt with these card points and no moves behind them; resign if they fall short."""
    match = attempt.match
    match.points = [[mine, 120 - mine] for mine in points]
    match.resigned = 0 if match.standing.winner is None else None
    match.ended_at, match.ply = timezone.now(), len(PACK) * max(1, len(points))
    match.ending = Ending.PLAYED_OUT if match.resigned is None else Ending.RESIGNED
    match.save()
    attempts.record_result(match)
    attempt.refresh_from_db()
    return attempt


def scored(player, *points, level=Level.EASY, game=Game.BRISCOLA):
    return end_with(begin(player, level, game), points)


@lru_cache
def ways_to_play(seed, variant=VARIANT):
    """Four real ways through these deals, each scoring more than the one before."""
    chance, by_score = random.Random(seed), {}
    while len(by_score) < 4:
        way = Played.at_random(seed, chance, variant)
        by_score[way.score] = way
    return [by_score[score] for score in sorted(by_score)]


def store_hands(match, hands):
    match.hands.all().delete()
    StoredHand.objects.bulk_create(
        StoredHand(match=match, number=number, deck=deck, leader=leader, moves=moves)
        for number, (deck, leader, moves) in enumerate(hands, start=1)
    )


def played(player, skill=1, level=Level.EASY, game=Game.BRISCOLA):
    return play_out(begin(player, level, game), skill)


def play_out(attempt, skill=1):
    """Finish it with moves that bear replaying. A higher skill, 0 to 3, scores more."""
    way = ways_to_play(attempt.challenge.seed, attempt.match.variant)[skill]
    store_hands(attempt.match, way.hands)
    return end_with(attempt, [points[0] for points in way.points])


def give_par(challenge, *points):
    """As if Hard had taken these card points."""
    par = Par(challenge=challenge)
    par.set_standing(Standing(VARIANT, [(each, 120 - each) for each in points or (70, 65)]))
    par.save()
    return par


def board(span=Span.DAY, day=TODAY, level=Level.EASY, game=Game.BRISCOLA):
    """Every line, as (rank, name, score)."""
    return lines(Ranking.read(Contest.of(game, level), Period.around(day, span)).rows(0, 1000))


def lines(rows):
    return [(row.rank, row.entry.name, row.entry.score) for row in rows]


def text_of(response):
    return " ".join(response.text.split())


def at_once(*jobs):
    """Like `all_at_once`, with a job's exception in place of its result."""

    def outcome(job):
        try:
            return job()
        except Exception as error:
            return error

    return all_at_once([partial(outcome, job) for job in jobs])
