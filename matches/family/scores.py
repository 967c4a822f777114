"""Keeping each running score up to date. It lasts for as long as all its people do."""

from collections.abc import Mapping
from itertools import chain

from django.db.models import QuerySet

from accounts.models import Player
from matches.family.line_ups import Side, line_up_key, people_key, sides_of, wins_by_side
from matches.family.models import Regular, RunningScore
from matches.models import Match
from matches.state import MatchState


def count_result(state: MatchState) -> None:
    """Its players are locked."""
    match = state.match
    if state.has_company and not match.is_aborted and (sides := sides_of(state.seats)):
        wins = {side: int(any(seat.won for seat in seats)) for side, seats in sides.items()}
        _add(wins, 1, match)


def hand_over(guest: Player, player: Player) -> None:
    """A score in which both of them sat is dropped: nobody plays themselves."""
    while scores_of(guest).exists():  # Another guest in one of them may be signing in too.
        for score in scores_of(guest).select_for_update().order_by("pk"):
            wins = wins_by_side(score.line_up, score.wins)
            if player.pk not in chain(*wins):
                theirs = {_replacing(side, guest, player): won for side, won in wins.items()}
                _add(theirs, score.played, score.last_match)
            score.delete()


def forget(player: Player) -> None:
    while scores_of(player).exists():
        list(scores_of(player).select_for_update().order_by("pk"))
        scores_of(player).delete()


def scores_of(player: Player) -> QuerySet[RunningScore]:
    return RunningScore.objects.filter(pk__in=Regular.objects.filter(player=player).values("score"))


def _replacing(side: Side, guest: Player, player: Player) -> Side:
    return tuple(sorted(player.pk if each == guest.pk else each for each in side))


def _add(wins: Mapping[Side, int], played: int, match: Match | None) -> None:
    score, is_new = RunningScore.objects.select_for_update().get_or_create(
        line_up=line_up_key(wins), defaults={"people": people_key(wins), "wins": [0] * len(wins)}
    )
    score.played += played
    score.wins = [won + wins[side] for side, won in wins_by_side(score.line_up, score.wins).items()]
    ended = [(each.ended_at, each.pk, each) for each in (score.last_match, match) if each]
    ended_at, _, score.last_match = max(ended, default=(None, None, None))
    score.save()
    if is_new:
        Regular.objects.bulk_create(Regular(score=score, player_id=each) for each in chain(*wins))
    if score.played > 1:
        score.regulars.update(met_again_at=ended_at)
