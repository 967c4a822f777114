"""Putting attempts on the boards, and taking players off them.

Callers hold the attempts' row locks. Boards are locked after attempts, and always in the
order of `_grouped`, so that no two transactions wait for each other.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from django.db.models import QuerySet

from leaderboard.boards.periods import TOTALS, Period
from leaderboard.boards.ranking import LockedRanking
from leaderboard.contests import Contest
from leaderboard.models import Attempt, Board, Entry, HiddenPlayer, Span


def locked(attempts: QuerySet[Attempt]) -> list[Attempt]:
    """These attempts as they are now, held until the transaction ends."""
    held = attempts.select_for_update(of=["self"], no_key=True)
    return list(held.prefetch_related("challenge__day").order_by("pk"))


def post_results(attempts: Sequence[Attempt]) -> None:
    """Make the days' boards agree with these attempts, whatever they showed before."""
    shown = set(_shown(attempts))
    for (period, contest), group in _grouped((a for a in attempts if a.ranked), [Span.DAY]):
        ranking = LockedRanking.lock(contest, period)
        old = ranking.entries_of([attempt.player_id for attempt in group])
        ranking.replace(old, [_plus(Entry(attempt=a), a) for a in group if a in shown])


def add_to_totals(attempts: Sequence[Attempt]) -> None:
    """Adds, so call it once for an attempt: in the transaction that marks it settled."""
    for (period, contest), group in _grouped(_shown(attempts), TOTALS):
        ranking = LockedRanking.lock(contest, period)
        old = ranking.entries_of({attempt.player_id for attempt in group})
        totals = {entry.player_id: entry for entry in old}
        for attempt in group:
            totals[attempt.player_id] = _plus(totals.get(attempt.player_id, Entry()), attempt)
        ranking.replace(old, list(totals.values()))


def take_off(player_id: int, boards: Iterable[tuple[Period, Contest]]) -> None:
    for period, contest in sorted(boards, key=_lock_order):
        ranking = LockedRanking.lock(contest, period)
        ranking.replace(ranking.entries_of([player_id]), [])


def boards_showing(player_id: int) -> list[tuple[Period, Contest]]:
    boards = Board.objects.filter(entries__player=player_id).defer("scores")
    return [(Period(Span(board.span), board.start), board.contest) for board in boards]


def _shown(attempts: Sequence[Attempt]) -> list[Attempt]:
    eligible = [a for a in attempts if a.ranked and a.is_finished and not a.fault]
    hidden = HiddenPlayer.objects.filter(player__in={attempt.player_id for attempt in eligible})
    hidden_ids = set(hidden.values_list("player", flat=True))
    return [attempt for attempt in eligible if attempt.player_id not in hidden_ids]


def _grouped(
    attempts: Iterable[Attempt], spans: Sequence[Span]
) -> list[tuple[tuple[Period, Contest], list[Attempt]]]:
    groups = defaultdict(list)
    for attempt in attempts:
        challenge = attempt.challenge
        assert challenge.day_id  # An attempt at a link is never ranked.
        for span in spans:
            groups[Period.around(challenge.day_id, span), challenge.contest].append(attempt)
    return sorted(groups.items(), key=lambda group: _lock_order(group[0]))


def _lock_order(board: tuple[Period, Contest]) -> tuple[bool, Period, Contest]:
    period, contest = board
    return period.span != Span.DAY, period, contest


def _plus(entry: Entry, attempt: Attempt) -> Entry:
    """A new entry: this one with the attempt added."""
    return Entry(
        player_id=attempt.player_id,
        attempt_id=entry.attempt_id,
        score=entry.score + attempt.score,
        points=entry.points + sum(attempt.points),
        hands=entry.hands + attempt.hands,
        days=entry.days + 1,
        finished_at=max(filter(None, [entry.finished_at, attempt.finished_at])),
    )
