"""An attempt's life up to the close: starting, finishing, and changing hands at sign-in."""

from collections.abc import Sequence

from django.db import transaction

from accounts.models import Player
from games.bots import Level
from games.rules import Standing
from leaderboard.boards import posting
from leaderboard.models import Attempt, Challenge, Day
from leaderboard.models.days import VARIANT
from matches.models import Match, Occasion
from matches.starting import Terms, start_against_computer

BATCH = 500


@transaction.atomic
def start_or_resume(player: Player, challenge: Challenge) -> Attempt:
    # Two clicks, or two tabs, take turns here; the second finds the first one's attempt.
    Player.objects.select_for_update(no_key=True).get(pk=player.pk)
    if attempt := player.attempts.filter(challenge=challenge).first():
        return attempt
    terms = Terms(
        occasion=Occasion.DAILY,
        seed=challenge.seed,
        book=challenge.book,
        help_allowed=False,
        closes_at=challenge.day.closes_at,
        private_until=challenge.day.closes_at,
    )
    match = start_against_computer(player, VARIANT, Level(challenge.level), terms)
    return player.attempts.create(challenge=challenge, match=match, ranked=bool(player.user_id))


def start_practice(player: Player, challenge: Challenge) -> Match:
    """A closed day's deals, with hints. It has no attempt, so it cannot reach a board."""
    terms = Terms(occasion=Occasion.PRACTICE, seed=challenge.seed, book=challenge.book)
    return start_against_computer(player, VARIANT, Level(challenge.level), terms)


def record_result(match: Match) -> None:
    """Called in the transaction that ends the match."""
    attempts = posting.locked(Attempt.objects.filter(match=match, settled=False))
    for attempt in attempts:
        attempt.set_result(match.standing, match.ended_at)
    save_results(attempts)


def score_abandoned(day: Day) -> None:
    """Score a closed day's unfinished attempts as resigned, so its boards need no job."""
    if not day.is_closed or day.settled_at:
        return
    for challenge in day.challenges.all():
        unfinished = challenge.attempts.filter(finished_at__isnull=True).order_by("pk")
        while batch := list(unfinished.values_list("pk", flat=True)[:BATCH]):
            _resign(batch, day)


@transaction.atomic
def _resign(attempt_ids: Sequence[int], day: Day) -> None:
    attempts = posting.locked(Attempt.objects.filter(pk__in=attempt_ids, finished_at__isnull=True))
    matches = Match.objects.filter(pk__in=[attempt.match_id for attempt in attempts])
    points = dict(matches.values_list("pk", "points"))
    for attempt in attempts:
        try:
            attempt.set_result(Standing(VARIANT, points[attempt.match_id], 0), day.closes_at)
        except (LookupError, TypeError):  # A damaged cache. Settling goes by the moves.
            attempt.set_result(Standing(VARIANT, resigned=0), day.closes_at)
    save_results(attempts)


def save_results(attempts: Sequence[Attempt]) -> None:
    """Write locked attempts and bring their days' boards into line."""
    # An upsert of rows that exist: several times quicker than `bulk_update`.
    Attempt.objects.bulk_create(
        attempts,
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["player", "ranked", "score", "points", "finished_at", "settled", "fault"],
    )
    posting.post_results(attempts)


def claim(guest: Player, player: Player) -> None:
    """Give a guest's attempts to their account. All count for the streak; open days' rank."""
    if not guest.attempts.exists():
        return
    Player.objects.select_for_update(no_key=True).get(pk=player.pk)
    # The account's own attempt stands, and the guest's match is kept as practice.
    second = guest.attempts.filter(challenge__in=player.attempts.values("challenge"))
    Match.objects.filter(pk__in=second.values("match")).update(occasion=Occasion.PRACTICE)
    second.delete()
    attempts = posting.locked(guest.attempts.all())
    for attempt in attempts:
        attempt.player, attempt.ranked = player, not attempt.challenge.day.is_closed
    save_results(attempts)
