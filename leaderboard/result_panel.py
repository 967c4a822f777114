"""The result of an attempt or a practice: beside par, and on its board."""

from datetime import date
from typing import Any

from leaderboard import attempts, results
from leaderboard.boards.periods import Period
from leaderboard.boards.ranking import Ranking
from leaderboard.models import Attempt, Challenge, Entry
from leaderboard.par.lines import first_parting_url
from leaderboard.par.playing import par_of
from leaderboard.par.verdicts import AgainstPar
from matches.models import Match


def against_par(match: Match) -> dict[str, Any]:
    challenges = Challenge.objects.select_related("day", "link", "par")
    challenge = challenges.filter(seed=match.seed).first()
    if challenge is None:
        return {}
    attempt = challenge.attempts.select_related("entry").filter(match=match).first()
    own, par = attempt or Attempt(), par_of(challenge)
    if attempt is None:
        own.set_standing(match.standing)
    shown = {
        "challenge": challenge,
        "attempt": attempt,
        "against": AgainstPar.of(own, par),
        "lines_url": first_parting_url(match, challenge),
    }
    if challenge.day_id is None:
        return shown
    return shown | _on_the_board(challenge, challenge.day_id, own, match)


def _on_the_board(challenge: Challenge, day: date, own: Attempt, match: Match) -> dict[str, Any]:
    ranking = Ranking.read(challenge.contest, Period.around(day))
    shown: dict[str, Any] = {"is_counting": attempts.is_being_counted(challenge)}
    if result := results.AttemptResult.of(own, ranking):
        return shown | {"result": result, "placing": result.placing}
    entry = Entry.objects.filter(board=ranking.board.pk, player__seats__match=match).first()
    return shown | {"placing": ranking.placing_instead_of(entry, own.mark)}
