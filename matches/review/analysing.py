"""Doing an analysis that was asked for: by one worker at a time, and a hand at a time."""

from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games.analysis.hands import analyse_hand
from games.analysis.verdicts import HandAnalysis, Verdict, accuracy
from games.rules.shuffle import bot_seed
from matches import store
from matches.models import StoredHand
from matches.records import played_out
from matches.review import stored_format
from matches.review.models import LEASE, MOST_FAILURES, Accuracy, Analysis

REPORT_EVERY = timedelta(seconds=1)


class _ClaimLostError(Exception):
    """Another worker took us for dead, or the match has been deleted."""


def unattended() -> QuerySet[Analysis]:
    """Analyses still to be done, that no worker is known to be doing, in their turn."""
    idle = Q(worked_at__isnull=True) | Q(worked_at__lte=timezone.now() - LEASE)
    undone = Analysis.objects.filter(idle, finished_at__isnull=True, failures__lt=MOST_FAILURES)
    return undone.order_by("turn_at")


def work_up_to(match_id: UUID) -> None:
    """Do this analysis, after those whose turn comes before it."""
    while unattended().filter(pk=match_id).exists():
        if first := unattended().values_list("pk", flat=True).first():
            work_on(first)


def work_on(match_id: UUID) -> None:
    """Finish the analysis, unless it is done or another worker has it."""
    now = timezone.now()
    if not unattended().filter(pk=match_id).update(worked_at=now, failures=F("failures") + 1):
        return
    analysis = Analysis.objects.select_related("match").filter(pk=match_id, worked_at=now).first()
    if analysis is not None:
        with suppress(_ClaimLostError, store.MatchGoneError):
            _analyse(analysis)


def own_verdicts(stored: StoredHand, hand: HandAnalysis, seat: int) -> list[Verdict]:
    """Those of the moves that the person chose unaided."""
    return [each for each in hand.verdicts_of(seat) if str(each.index) not in stored.assists]


def match_accuracy(hands: list[StoredHand], analysis: Analysis, seat: int) -> float | None:
    analysed = zip(hands, analysis.hands, strict=True)
    return accuracy(each for pair in analysed for each in own_verdicts(*pair, seat))


def _analyse(analysis: Analysis) -> None:
    match = analysis.match
    hands, people = played_out(match), list(match.seats.filter(level=""))
    for stored in hands[len(analysis.results) :]:
        result = analyse_hand(
            stored.replay(match.variant),
            seats={seat.number for seat in people},
            # Alike for everybody's attempt at a daily challenge, and no clue to any deck.
            seed=bot_seed(match.seed, stored.number),
            on_progress=partial(_report_progress, analysis, len(hands)),
            given=stored.given,
        )
        _write(analysis, results=[*analysis.results, stored_format.dump(result)], failures=0)
    scores = {seat: match_accuracy(hands, analysis, seat.number) for seat in people}
    with transaction.atomic():
        store.hold(match.pk)
        _write(analysis, percent=100, finished_at=timezone.now())
        if match.counts:
            Accuracy.objects.bulk_create(
                Accuracy(seat=seat, percent=score)
                for seat, score in scores.items()
                if score is not None
            )


def _report_progress(analysis: Analysis, hands: int, share_of_hand: float) -> None:
    """Seldom, since on SQLite every write takes the lock that moves need."""
    if analysis.worked_at is None or timezone.now() - analysis.worked_at >= REPORT_EVERY:
        _write(analysis, percent=int(100 * (len(analysis.results) + share_of_hand) / hands))


def _write(analysis: Analysis, **values: Any) -> None:
    """Save and renew the claim, provided that the last report is still our own."""
    ours = Analysis.objects.filter(pk=analysis.pk, worked_at=analysis.worked_at)
    values["worked_at"] = timezone.now()
    if not ours.update(**values):
        raise _ClaimLostError
    for name, value in values.items():
        setattr(analysis, name, value)
