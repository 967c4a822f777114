"""Settling the days and the links that have closed.

Work is done in batches. Each is one transaction that marks its attempts settled and adds them
to the totals, so a run may be repeated, doubled or killed at any point and none counts twice.
"""

import logging
from collections import defaultdict
from collections.abc import Sequence
from uuid import UUID

from django.db import Error as DatabaseFailure
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.costly_work import Checkpoint, never_stop
from leaderboard import attempts, days, previewing
from leaderboard.boards import posting
from leaderboard.boards.periods import Period
from leaderboard.leagues import months
from leaderboard.models import Attempt, Challenge, Day, Link, Span
from leaderboard.models.results import FAULT_LENGTH
from leaderboard.replaying import Replayed, StoredMoves, replay
from matches.models import Match, StoredHand
from matches.moves import current_state

logger = logging.getLogger(__name__)

BATCH = 250


def close_due_days(checkpoint: Checkpoint = never_stop) -> None:
    days.begin_today()
    due = Day.objects.filter(begun=True, settled_at__isnull=True, closes_at__lte=timezone.now())
    for day in due.order_by("date"):
        close_day(day, checkpoint)


def close_day(day: Day, checkpoint: Checkpoint = never_stop) -> None:
    challenges = day.challenges.all()
    for challenge in challenges:
        attempts.score_all_abandoned(challenge, checkpoint)
    for challenge in challenges:
        _settle(challenge, checkpoint)
    previewing.hide_previewers()
    month = Period.around(day.date, Span.MONTH)
    if day.date == month.last:
        months.settle(month)
    Day.objects.filter(pk=day.pk, settled_at__isnull=True).update(settled_at=timezone.now())


def close_due_links(checkpoint: Checkpoint) -> None:
    due = Link.objects.filter(settled=False, closes_at__lte=timezone.now())
    for link in due.select_related("challenge"):
        _settle(link.challenge, checkpoint)
        due.filter(pk=link.pk).update(settled=True)


def replay_again(faulty: QuerySet[Attempt]) -> int:
    """Give attempts that could not be replayed another chance, once their cause is mended."""
    chosen = list(faulty.exclude(fault="").select_related("challenge"))
    for attempt in chosen:
        outcomes = _replay_all(attempt.challenge, {attempt.pk: attempt.match_id})
        with transaction.atomic():
            Attempt.objects.filter(pk=attempt.pk).exclude(fault="").update(settled=False)
            _write(outcomes)
    return len(chosen)


def _settle(challenge: Challenge, checkpoint: Checkpoint) -> None:
    waiting = challenge.attempts.filter(settled=False).order_by("pk")
    while batch := dict(waiting.values_list("pk", "match")[:BATCH]):
        _write(_replay_all(challenge, batch))
        checkpoint()


def _replay_all(challenge: Challenge, batch: dict[int, UUID]) -> dict[int, Replayed | Exception]:
    """By attempt: what its moves came to, or what is wrong with it. No lock is held meanwhile."""
    match_ids = list(batch.values())
    faults: dict[UUID, Exception] = {}
    in_play = Match.objects.filter(pk__in=match_ids, ended_at__isnull=True)
    for match_id in in_play.values_list("pk", flat=True):
        try:
            current_state(match_id)  # Ends it as resigned.
        except Exception as error:
            faults[match_id] = _fault(error)

    hands = _hands_of(match_ids)
    outcomes: dict[int, Replayed | Exception] = {}
    for attempt_id, match_id in batch.items():
        try:
            outcomes[attempt_id] = faults.get(match_id) or replay(challenge, hands[match_id])
        except Exception as error:
            outcomes[attempt_id] = _fault(error)
    return outcomes


def _hands_of(match_ids: Sequence[UUID]) -> dict[UUID, list[StoredMoves]]:
    stored = StoredHand.objects.filter(match__in=match_ids).order_by("number")
    hands = defaultdict(list)
    for match_id, deck, leader, moves in stored.values_list("match", "deck", "leader", "moves"):
        hands[match_id].append((deck, leader, moves))
    return hands


def _fault(error: Exception) -> Exception:
    if isinstance(error, DatabaseFailure):
        raise error  # Not the attempt's fault: the next run takes it up again.
    return error


@transaction.atomic
def _write(outcomes: dict[int, Replayed | Exception]) -> None:
    # Whatever another run has settled since we read it, or its player has erased, drops out.
    batch = posting.locked(Attempt.objects.filter(pk__in=outcomes, settled=False))
    draws = {}
    for attempt in batch:
        outcome, attempt.settled, attempt.fault = outcomes[attempt.pk], True, ""
        if isinstance(outcome, Exception):
            attempt.fault = f"{type(outcome).__name__}: {outcome}"[:FAULT_LENGTH]
            message = "Match %s cannot be replayed, so it is left unranked"
            logger.error(message, attempt.match_id, exc_info=outcome)
        else:
            attempt.set_result(outcome.standing, attempt.finished_at or attempt.challenge.closes_at)
            if attempt.ranked:
                draws[attempt.player_id] = outcome.foresight
    attempts.save_results(batch)
    posting.add_to_totals(batch)
    previewing.add_draws(draws)
