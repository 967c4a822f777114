"""Keeping each player's results by game and level up to date."""

from django.db.models import F
from django.db.models.functions import Greatest

from accounts.models import Player
from matches.models import Tally
from matches.state import MatchState


def count_result(state: MatchState) -> None:
    match = state.match
    if not match.counts or match.is_aborted:
        return
    level = "" if len(state.people) > 1 else match.level
    for seat in state.people:
        if seat.player is not None:
            score = match.score_of(seat.side)
            result = Tally(game=match.game, players=match.players, level=level, played=1)
            result.won, result.best_score = int(bool(seat.won)), score.total if score else 0
            add_to_tally(seat.player, result)


def hand_over(guest: Player, player: Player) -> None:
    for tally in guest.tallies.all():
        add_to_tally(player, tally)


def add_to_tally(player: Player, results: Tally) -> None:
    tally, _ = Tally.objects.get_or_create(
        player=player, game=results.game, players=results.players, level=results.level
    )
    Tally.objects.filter(pk=tally.pk).update(
        played=F("played") + results.played,
        won=F("won") + results.won,
        best_score=Greatest("best_score", results.best_score),
    )
