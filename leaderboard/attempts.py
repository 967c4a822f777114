"""An attempt's life up to the close: starting, finishing, and changing hands at sign-in."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from django.db import IntegrityError, transaction
from django.db.models import Exists, OuterRef, QuerySet

from accounts.costly_work import Checkpoint
from accounts.models import Player
from games.rules import Standing
from leaderboard import days
from leaderboard.boards import posting
from leaderboard.contests import Contest
from leaderboard.links import news as link_news
from leaderboard.models import Attempt, Challenge, Day
from leaderboard.par import news as par_news
from matches import store
from matches.models import Match, Occasion, Seat, TimeControl
from matches.starting import Terms, start_against_computer

BATCH = 500
PANEL = "daily"
SEATS_LOOKED_AT = 200  # So that a long history costs no more.
PLIES_OF_A_FALSE_START = 6  # Three tricks on another device are no preview.
CHANGING = ["player", "ranked", "score", "points", "finished_at", "settled", "fault"]


def terms_of(challenge: Challenge) -> Terms:
    return Terms(
        occasion=Occasion.DAILY if challenge.day_id else Occasion.LINK,
        seed=challenge.seed,
        book=challenge.book,
        help_allowed=False,
        scored=True,
        panel=PANEL,
        on_profiles=False,
        time_control=TimeControl.BY_DATE,
        deadline=challenge.closes_at,
        private_until=challenge.closes_at,
    )


def start_or_resume(
    player: Player, challenge: Challenge, admit: Callable[[Attempt], object] | None = None
) -> Attempt:
    """`admit` is given a new attempt in the transaction that stores it, and may refuse it."""
    own = player.attempts.filter(challenge=challenge)
    if attempt := own.first():
        return attempt

    def enter(match: Match) -> None:
        is_ranked = bool(player.user_id and challenge.day_id)
        attempt = player.attempts.create(challenge=challenge, match=match, ranked=is_ranked)
        if admit:
            admit(attempt)

    contest, terms = challenge.contest, terms_of(challenge)
    try:
        match = start_against_computer(
            player, contest.variant, contest.level, terms, on_created=enter
        )
    except IntegrityError:  # Another click or tab was first, and this match is rolled back.
        if attempt := own.first():
            return attempt
        raise
    return match.attempt


def start_practice(player: Player, challenge: Challenge) -> Match:
    """A closed day's deals, with hints. It has no attempt, so it cannot reach a board."""
    terms = replace(
        terms_of(challenge),
        occasion=Occasion.PRACTICE,
        help_allowed=True,
        counts=False,
        time_control=TimeControl.NONE,
        deadline=None,
        private_until=None,
    )
    return start_against_computer(player, challenge.contest.variant, challenge.contest.level, terms)


def record_result(match: Match) -> None:
    """Called in the transaction that ends a match, which need not be an attempt's."""
    attempts = posting.locked(Attempt.objects.filter(match=match, settled=False))
    for attempt in attempts:
        attempt.set_result(match.standing, match.ended_at)
        attempt.ranked = attempt.ranked and not _was_previewed(attempt, match)
        save_results([attempt])
        link_news.tell_of_answer(attempt, match)
        par_news.tell_when_line_opens(attempt, match)


def _was_previewed(attempt: Attempt, match: Match) -> bool:
    """In a second match of the same cards, which came from a guest while this one was in play."""
    latest = Seat.objects.filter(player=attempt.player_id).order_by("-pk")[:SEATS_LOOKED_AT]
    same_cards = Match.objects.filter(pk__in=latest.values("match"), seed=match.seed)
    return same_cards.exclude(pk=match.pk).filter(ply__gt=PLIES_OF_A_FALSE_START).exists()


def is_being_counted(challenge: Challenge) -> bool:
    """Whether it has closed on attempts that have yet to be scored."""
    return challenge.is_closed and _unfinished(challenge).exists()


def score_abandoned_on(day: Day, contest: Contest, visitor: Player | None) -> bool:
    challenge = day.is_closed and not day.settled_at and days.find_challenge(day, contest)
    return score_abandoned(challenge, visitor) if challenge else False


def score_abandoned(challenge: Challenge, visitor: Player | None) -> bool:
    """Score a closed challenge's unfinished attempts as resigned, so that its board needs no job.

    A page waits for this, so it does the visitor's own and one batch. True if any are left.
    """
    if not is_being_counted(challenge):
        return False
    unfinished = _unfinished(challenge)
    if visitor is not None:
        _resign(unfinished.filter(player=visitor), challenge)
    _resign(unfinished, challenge, skip_locked=True)
    return unfinished.exists()


def score_all_abandoned(challenge: Challenge, checkpoint: Checkpoint) -> None:
    while (unfinished := _unfinished(challenge)).exists():
        _resign(unfinished, challenge)
        checkpoint()


def _unfinished(challenge: Challenge) -> QuerySet[Attempt]:
    return Attempt.objects.filter(challenge=challenge, finished_at__isnull=True)


@transaction.atomic
def _resign(
    unfinished: QuerySet[Attempt], challenge: Challenge, *, skip_locked: bool = False
) -> None:
    """The first batch of these."""
    held = unfinished.select_for_update(no_key=True, skip_locked=skip_locked).order_by("pk")
    attempts = list(held.prefetch_related("challenge__day")[:BATCH])
    matches = Match.objects.filter(pk__in=[attempt.match_id for attempt in attempts])
    points, variant = dict(matches.values_list("pk", "points")), challenge.contest.variant
    for attempt in attempts:
        try:
            attempt.set_result(Standing(variant, points[attempt.match_id], 0), challenge.closes_at)
        except (LookupError, TypeError):  # A damaged cache. Settling goes by the moves.
            attempt.set_result(Standing(variant, resigned=0), challenge.closes_at)
    save_results(attempts)


def save_results(attempts: Sequence[Attempt]) -> None:
    """Write locked attempts and bring their days' boards into line."""
    # An upsert of rows that exist: several times quicker than `bulk_update`.
    Attempt.objects.bulk_create(
        attempts,
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=CHANGING,
    )
    posting.post_results(attempts)


def claim(guest: Player, player: Player) -> None:
    """Give a guest's attempts to who they become. For an account, those at an open day rank."""
    if not guest.attempts.exists():
        return
    # Where both have one, the account's stands; but at a link the earlier does, as its maker's is.
    at_links = guest.attempts.filter(challenge=OuterRef("challenge"), challenge__day=None)
    _set_aside(player.attempts.filter(Exists(at_links.filter(pk__lt=OuterRef("pk")))))
    _set_aside(guest.attempts.filter(challenge__in=player.attempts.values("challenge")))
    attempts = posting.locked(guest.attempts.all())
    for attempt in attempts:
        day = attempt.challenge.day
        is_open = day is not None and not day.is_closed
        attempt.player, attempt.ranked = player, is_open and player.user_id is not None
    save_results(attempts)


def _set_aside(second: QuerySet[Attempt]) -> None:
    """Each match goes on as practice. One that is over stays in the results, as practice cannot."""
    store.turn_into_practice(Match.objects.filter(pk__in=second.values("match")))
    second.delete()
