"""An attempt's life up to the close: starting, finishing, and changing hands at sign-in."""

from collections.abc import Sequence

from django.db import IntegrityError, transaction
from django.db.models import QuerySet

from accounts.models import Player
from games.bots import Level
from games.rules import Standing
from leaderboard.boards import posting
from leaderboard.models import Attempt, Challenge, Day
from leaderboard.models.days import VARIANT
from matches import store
from matches.models import Match, Occasion
from matches.starting import Terms, start_against_computer

BATCH = 500
PANEL = "daily"


def start_or_resume(player: Player, challenge: Challenge) -> Attempt:
    own = player.attempts.filter(challenge=challenge)
    if attempt := own.first():
        return attempt

    def enter(match: Match) -> None:
        player.attempts.create(challenge=challenge, match=match, ranked=bool(player.user_id))

    terms = Terms(
        occasion=Occasion.DAILY,
        seed=challenge.seed,
        book=challenge.book,
        help_allowed=False,
        panel=PANEL,
        closes_at=challenge.day.closes_at,
        private_until=challenge.day.closes_at,
    )
    try:
        match = start_against_computer(
            player, VARIANT, Level(challenge.level), terms, on_created=enter
        )
    except IntegrityError:  # Another click or tab was first, and this match is rolled back.
        if attempt := own.first():
            return attempt
        raise
    return match.attempt


def start_practice(player: Player, challenge: Challenge) -> Match:
    """A closed day's deals, with hints. It has no attempt, so it cannot reach a board."""
    terms = Terms(
        occasion=Occasion.PRACTICE,
        seed=challenge.seed,
        book=challenge.book,
        counts=False,
        panel=PANEL,
    )
    return start_against_computer(player, VARIANT, Level(challenge.level), terms)


def record_result(match: Match) -> None:
    """Called in the transaction that ends a match, which need not be an attempt's."""
    attempts = posting.locked(Attempt.objects.filter(match=match, settled=False))
    for attempt in attempts:
        attempt.set_result(match.standing, match.ended_at)
        save_results([attempt])


def is_being_counted(challenge: Challenge) -> bool:
    """Whether its day has closed on attempts that have yet to be scored."""
    return challenge.day.is_closed and _unfinished(challenge).exists()


def score_abandoned(day: Day, level: str, visitor: Player | None) -> bool:
    """Score a closed day's unfinished attempts as resigned, so that its board needs no job.

    A page waits for this, so it does the visitor's own and one batch. True if any are left.
    """
    if not day.is_closed or day.settled_at:
        return False
    unfinished = _unfinished(day.challenges.filter(level=level).first())
    if not unfinished.exists():
        return False
    if visitor is not None:
        _resign(unfinished.filter(player=visitor), day)
    _resign(unfinished, day, skip_locked=True)
    return unfinished.exists()


def score_all_abandoned(challenge: Challenge) -> None:
    while (unfinished := _unfinished(challenge)).exists():
        _resign(unfinished, challenge.day)


def _unfinished(challenge: Challenge | None) -> QuerySet[Attempt]:
    return Attempt.objects.filter(challenge=challenge, finished_at__isnull=True)


@transaction.atomic
def _resign(unfinished: QuerySet[Attempt], day: Day, *, skip_locked: bool = False) -> None:
    """The first batch of these."""
    held = unfinished.select_for_update(no_key=True, skip_locked=skip_locked).order_by("pk")
    attempts = list(held.prefetch_related("challenge__day")[:BATCH])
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
    # The account's own attempt stands. The guest's match goes on as practice, unless it is over:
    # then it is already in the results, where practice never is.
    second = guest.attempts.filter(challenge__in=player.attempts.values("challenge"))
    store.turn_into_practice(Match.objects.filter(pk__in=second.values("match")))
    second.delete()
    attempts = posting.locked(guest.attempts.all())
    for attempt in attempts:
        attempt.player, attempt.ranked = player, not attempt.challenge.day.is_closed
    save_results(attempts)
