"""A rated match's result, applied in the transaction that ends it, and so exactly once."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Player
from games.bots import Level
from matches.models import Ending, Seat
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
        is_spared = _is_spared(seat, others)
        after = before[seat]
        if not is_spared:
            after = after_result(
                after,
                [faced[each] for each in others if each not in opponents],
                [faced[each] for each in opponents],
                won=bool(seat.won),
                hands_to_win=match.hands_to_win,
                meetings=max(_meetings(seat, each) for each in opponents),
            )
        _store(rating, after, seat, is_spared=is_spared, is_on_trust=is_on_trust([*faced.values()]))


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
    dropped = _latest_rated(seat).filter(stand_in=True, match__ending=Ending.ABORTED)
    return seat.stand_in and dropped.exists()


def _is_spared(seat: Seat, others: list[Seat]) -> bool:
    """A loss after somebody else ran out of time. Seldom, or accomplices could cancel them all."""
    if seat.won or seat.stand_in or not any(e.player and e.has_forfeited for e in others):
        return False
    lately = RatingChange.objects.filter(match__in=_latest_rated(seat).values("match"))
    return not lately.filter(rating__player=seat.player_id, is_spared=True).exists()


def _latest_rated(seat: Seat) -> QuerySet[Seat]:
    """The player's seats before this one, on the same ladder."""
    ladder = {"match__game": seat.match.game, "match__players": seat.match.players}
    rated = Seat.objects.filter(player=seat.player_id, match__rated=True, **ladder)
    return Seat.objects.filter(pk__in=rated.exclude(pk=seat.pk).order_by("-pk")[:EXCUSED_ONCE_IN])


def _meetings(seat: Seat, opponent: Seat) -> int:
    if opponent.player is None:
        return 0
    return RatingChange.objects.filter(
        rating__player=seat.player_id,
        at__gt=timezone.now() - MEETINGS_COUNT_FOR,
        match__seats__player=opponent.player,
    ).count()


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
