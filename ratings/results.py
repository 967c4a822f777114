"""A rated match's result, applied in the transaction that ends it, and so exactly once."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games.bots import Level
from matches.models import Seat
from matches.state import MatchState
from ratings.anchors import anchor
from ratings.models import Rating, RatingChange
from ratings.skill import NEWCOMER, Skill, after_match

MEETINGS_COUNT_FOR = timedelta(days=7)


def apply_result(state: MatchState) -> None:
    """The players are locked. If a person has left, nobody who stayed can lose points."""
    match = state.match
    ratings = {
        seat.number: seat.player.ratings.get_or_create(game=match.game, players=match.players)[0]
        for seat in state.people
        if seat.player
    }
    skills = [_skill_of(seat, ratings.get(seat.number)) for seat in state.seats]
    leavers = [seat for seat in state.people if seat.stand_in]
    for number, rating in ratings.items():
        seat = state.seats[number]
        partners = [each for each in state.seats if each.side == seat.side and each is not seat]
        opponents = [each for each in state.seats if each.side != seat.side]
        is_spared = not (seat.won or seat.stand_in) and any(
            _excuses(each, seat) for each in leavers
        )
        skill = skills[number]
        if not is_spared:
            skill = after_match(
                skill,
                [skills[each.number] for each in partners],
                [skills[each.number] for each in opponents],
                won=bool(seat.won),
                hands_to_win=match.hands_to_win,
                meetings=max(_meetings(seat, each) for each in opponents),
            )
        _store(rating, skill, seat, is_spared)


def _skill_of(seat: Seat, rating: Rating | None) -> Skill:
    if not seat.is_person:
        return anchor(seat.match.variant.game, seat.match.players, Level(seat.level))
    return rating.skill if rating else NEWCOMER  # Theirs went with their account.


def _meetings(seat: Seat, opponent: Seat) -> int:
    return _recent_with(seat, opponent).count()


def _excuses(leaver: Seat, seat: Seat) -> bool:
    """Only once in a while, or an accomplice could cancel every loss."""
    return not _recent_with(seat, leaver).filter(is_spared=True).exists()


def _recent_with(seat: Seat, other: Seat) -> QuerySet[RatingChange]:
    if other.player is None:
        return RatingChange.objects.none()
    return RatingChange.objects.filter(
        rating__player=seat.player_id,
        at__gt=timezone.now() - MEETINGS_COUNT_FOR,
        match__seats__player=other.player,
    )


def _store(rating: Rating, skill: Skill, seat: Seat, is_spared: bool) -> None:
    change = rating.changes.create(
        match=seat.match,
        before=rating.points,
        after=skill.points,
        deviation=skill.deviation,
        is_spared=is_spared,
    )
    rating.points, rating.deviation = skill.points, skill.deviation
    rating.is_settled, rating.played_at = skill.is_settled, change.at
    rating.played += 1
    rating.won += bool(seat.won)
    rating.save()
