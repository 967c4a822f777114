"""What the daily challenge adds to the result of an attempt or a practice."""

from django.http import HttpRequest

from accounts.players import is_requester
from leaderboard import attempts, results
from leaderboard.boards.ladder import Ladder
from leaderboard.boards.periods import Period
from leaderboard.models import Attempt, Challenge
from leaderboard.models.days import score_of
from matches.models import Match
from matches.panels import Context, Panel


def _placing(request: HttpRequest, match: Match) -> Context:
    challenge = Challenge.objects.select_related("day").filter(seed=match.seed).first()
    if challenge is None:
        return {}
    shown = {
        "is_counting": attempts.is_being_counted(challenge),
        "board_url": results.board_url(challenge.level, challenge.day_id),
    }
    related = Attempt.objects.select_related("challenge__day", "entry", "player")
    attempt = related.filter(match=match).first()
    ladder = Ladder.read(challenge.level, Period.around(challenge.day_id))
    if attempt is None:
        placing = ladder.placing(score_of(match.standing), is_listed=False)
        return shown | {"unranked": placing, "is_practice": not match.counts}
    if not is_requester(request, attempt.player):
        return shown
    return shown | {
        "result": results.AttemptResult.of(attempt, ladder),
        "back": match.get_absolute_url(),
    }


PLACING = Panel("leaderboard/parts/result.html", _placing, "leaderboard/parts/result_head.html")
OTHER_LEVELS = Panel("leaderboard/parts/other_levels.html")
