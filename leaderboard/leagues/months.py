"""Fixing how each league's month ended, so that nobody's leaving changes who won it."""

from uuid import UUID

from django.db import transaction
from django.db.models import Sum

from accounts import players
from leaderboard import clock
from leaderboard.boards.periods import Period
from leaderboard.models import Attempt, FinalScore, League, Membership


def settle(month: Period) -> None:
    """Call it once all the month's attempts are settled. The first result for a league stands."""
    leagues = League.objects.filter(created_at__lt=clock.end_of(month.last))
    for league_id in list(leagues.values_list("pk", flat=True)):
        _settle_league(league_id, month)


@transaction.atomic
def _settle_league(league_id: UUID, month: Period) -> None:
    in_time = Membership.objects.filter(league=league_id, joined_at__lt=clock.end_of(month.last))
    held = players.lock(in_time.values_list("player", flat=True))
    league = League.objects.select_for_update().filter(pk=league_id).first()
    if league is None or league.final_scores.filter(month=month.start).exists():
        return
    # From the attempts, since a hidden player has no line on the boards but may be restored.
    counted = Attempt.objects.filter(
        player__in=held,
        challenge__day__date__range=(month.start, month.last),
        challenge__game__in=league.games,
        ranked=True,
        fault="",
    )
    totals = counted.values_list("player", "challenge__game", "challenge__level")
    FinalScore.objects.bulk_create(
        FinalScore(
            league=league, game=game, level=level, month=month.start, player_id=player, score=score
        )
        for player, game, level, score in totals.annotate(Sum("score"))
    )
