"""Doing an analysis that was asked for: a hand at a time, the players taking turns."""

from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from games.analysis.hands import analyse_hand
from games.analysis.verdicts import Estimate, HandAnalysis, Verdict, accuracy
from games.rules.shuffle import bot_seed
from matches import store
from matches.models import Match, Seat, StoredHand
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
    return undone.order_by("turn_at", "asked_at")


def work_on_next_hand() -> UUID | None:
    """Of the analysis whose turn it is, whose id is returned."""
    while match_id := unattended().values_list("pk", flat=True).first():
        if work_on(match_id):
            return match_id
    return None


def work_on(match_id: UUID) -> bool:
    """Do one hand of the analysis. False if it is done, or another worker has it."""
    now = timezone.now()
    if not unattended().filter(pk=match_id).update(worked_at=now, failures=F("failures") + 1):
        return False
    analysis = Analysis.objects.select_related("match").filter(pk=match_id, worked_at=now).first()
    if analysis is not None:
        _send_to_the_back(analysis.match)
        with suppress(_ClaimLostError, store.MatchGoneError):
            _advance(analysis)
    return True


def is_passed_out(match: Match, stored: StoredHand) -> bool:
    """A deal of chiamata in which nobody bid, or that was thrown in."""
    return stored.number <= len(match.points) and not any(match.points[stored.number - 1])


def own_verdicts(stored: StoredHand, hand: HandAnalysis, seat: int) -> list[Verdict]:
    """Those of the moves that the person chose unaided."""
    return [each for each in hand.verdicts_of(seat) if str(each.index) not in stored.assists]


def match_accuracy(hands: list[StoredHand], analysis: Analysis, seat: int) -> float | None:
    analysed = zip(hands, analysis.hands, strict=True)
    return accuracy(each for pair in analysed for each in own_verdicts(*pair, seat))


@transaction.atomic
def _send_to_the_back(match: Match) -> None:
    """With every other match of its players, so whoever asks for many delays only themselves.

    A turn is charged to those who played, since anybody with the link may ask.
    """
    theirs = Seat.objects.filter(match=OuterRef("pk"), player__in=match.seats.values("player"))
    waiting = Analysis.objects.filter(Q(pk=match.pk) | Exists(theirs), finished_at=None)
    free = waiting.select_for_update(no_key=True, skip_locked=True).values_list("pk", flat=True)
    Analysis.objects.filter(pk__in=list(free)).update(turn_at=timezone.now())


def _advance(analysis: Analysis) -> None:
    """By one hand that was played, and the passed deals around it, which cost nothing."""
    match, results = analysis.match, list(analysis.results)
    hands, people = played_out(match), list(match.seats.filter(level=""))
    played = [stored for stored in hands if not is_passed_out(match, stored)]
    done = sum(stored.number <= len(results) for stored in played)
    for stored in hands[len(results) :]:
        if is_passed_out(match, stored):
            result = HandAnalysis((0,) * match.players, (), (Estimate(),) * match.players)
        elif stored == played[done]:
            result = analyse_hand(
                stored.replay(match.variant),
                seats={seat.number for seat in people},
                # Alike for everybody's attempt at a daily challenge, and no clue to any deck.
                seed=bot_seed(match.seed, stored.number),
                on_progress=partial(_report_progress, analysis, done, len(played)),
                given=stored.given,
            )
        else:
            percent = 100 * (done + 1) // len(played)
            _write(analysis, results=results, percent=percent, failures=0, worked_at=None)
            return
        results.append(stored_format.dump(result))
    _write(analysis, results=results, failures=0)
    _finish(analysis, hands, people)


def _finish(analysis: Analysis, hands: list[StoredHand], people: list[Seat]) -> None:
    match = analysis.match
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


def _report_progress(analysis: Analysis, done: int, hands: int, share_of_hand: float) -> None:
    """Seldom, since on SQLite every write takes the lock that moves need."""
    if analysis.worked_at is None or timezone.now() - analysis.worked_at >= REPORT_EVERY:
        _write(analysis, percent=int(100 * (done + share_of_hand) / hands))


def _write(analysis: Analysis, **values: Any) -> None:
    """Save and renew the claim, provided that the last report is still our own."""
    ours = Analysis.objects.filter(pk=analysis.pk, worked_at=analysis.worked_at)
    values.setdefault("worked_at", timezone.now())
    if not ours.update(**values):
        raise _ClaimLostError
    for name, value in values.items():
        setattr(analysis, name, value)
