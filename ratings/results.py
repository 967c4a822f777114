"""A rated match's result, applied in the transaction that ends it, and so exactly once."""

from datetime import UTC, datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Player
from games.bots import Level
from matches.models import Ending, Match, Seat
from matches.state import MatchState
from ratings.anchors import anchor
from ratings.models import Rating, RatingChange
from ratings.trust import PROVEN_BY_WINS, Entrant, after_result, is_on_trust

MEETINGS_COUNT_FOR = timedelta(days=7)
# In matches, since with a limit in days whoever played seldom could shed half of their losses.
EXCUSED_ONCE_IN = 30


def apply_result(state: MatchState) -> None:
    match = state.match
    if not match.rated:
        return
    ratings = {seat: _rating_of(seat) for seat in state.people if seat.player}
    before = {seat: rating.entrant for seat, rating in ratings.items()}
    for seat, rating in ratings.items():
        if match.is_aborted and not _makes_a_habit_of_dropping(seat):
            continue
        others = [each for each in state.seats if each is not seat]
        faced = {each: before.get(each) or _unrated(each, bool(seat.won)) for each in others}
        opponents = [each for each in others if each.side != seat.side]
        outcome = {"won": bool(seat.won), "was_played": bool(match.points)}
        is_spared = _is_spared(seat, others)
        after = before[seat]
        if not is_spared:
            after = after_result(
                after,
                [faced[each] for each in others if each not in opponents],
                [faced[each] for each in opponents],
                hands_to_win=match.length,
                meetings=max(_meetings(seat, each) for each in opponents),
                **outcome,
            )
        on_trust = is_on_trust([*faced.values()], **outcome)
        _store(rating, after, seat, is_spared=is_spared, is_on_trust=on_trust)


def evidence_about(player: Player) -> list[str]:
    return [f"Rated {each}: won {each.won} of {each.played}" for each in player.ratings.all()]


def _rating_of(seat: Seat) -> Rating:
    own = {"player_id": seat.player_id, "game": seat.match.game, "players": seat.match.players}
    return Rating.objects.filter(**own).first() or Rating(**own)


def _unrated(seat: Seat, for_a_winner: bool) -> Entrant:
    """A computer, or somebody who has erased their account, which must do nobody a favour."""
    if seat.is_person:
        return Entrant(computer_wins=0 if for_a_winner else PROVEN_BY_WINS)
    return Entrant(anchor(seat.match.variant.game, seat.match.players, Level(seat.level)))


def _makes_a_habit_of_dropping(seat: Seat) -> bool:
    """A match that is called off counts for nobody, but leaving bad deals must not pay."""
    if not seat.left:
        return False
    called_off = Match.objects.filter(
        rated=True, ending=Ending.ABORTED, ended_at__gte=_start_of_latest_matches(seat)
    )
    dropped = Seat.objects.filter(player=seat.player_id, match__in=called_off).exclude(left="")
    return dropped.exclude(pk=seat.pk).exists()


def _is_spared(seat: Seat, others: list[Seat]) -> bool:
    """A loss after somebody else ran out of time. Seldom, or accomplices could cancel them all."""
    if seat.won or seat.has_forfeited or not any(e.player and e.has_forfeited for e in others):
        return False
    return not _changes(seat).filter(is_spared=True, at__gte=_start_of_latest_matches(seat))


def _start_of_latest_matches(seat: Seat) -> datetime:
    """Of those that counted in full, since an accomplice can give any number of the others."""
    counted = _changes(seat).filter(is_on_trust=False, is_spared=False).order_by("-at")
    oldest = counted.values_list("at", flat=True)[EXCUSED_ONCE_IN - 1 :].first()
    return oldest or datetime.fromtimestamp(0, UTC)


def _changes(seat: Seat) -> QuerySet[RatingChange]:
    return RatingChange.objects.filter(rating__player=seat.player_id)


def _meetings(seat: Seat, opponent: Seat) -> int:
    if opponent.player is None:
        return 0
    lately = _changes(seat).filter(at__gt=timezone.now() - MEETINGS_COUNT_FOR)
    return lately.filter(match__seats__player=opponent.player).count()


def _store(rating: Rating, after: Entrant, seat: Seat, **notes: bool) -> None:
    before, skill = rating.points, after.skill
    rating.points, rating.deviation = skill.points, skill.deviation
    rating.computer_wins, rating.on_trust = after.computer_wins, after.on_trust
    rating.is_settled, rating.played_at = skill.is_settled, timezone.now()
    rating.played += 1
    rating.won += bool(seat.won)
    rating.save()
    rating.changes.create(
        match=seat.match, before=before, after=skill.points, deviation=skill.deviation, **notes
    )
