"""A daily result as text to send. It names no card, nor any hand's points."""

from datetime import date

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rules.standing import HALF_THE_POINTS
from leaderboard import days, streaks
from leaderboard.results import AttemptResult


def share_text(result: AttemptResult, first: date | None) -> str:
    attempt, placing = result.attempt, result.placing
    day, contest = attempt.challenge.day_id, attempt.challenge.contest
    assert day is not None
    title = _("Daily %(game)s no. %(number)d, %(level)s") % {
        "game": contest.game_name,
        "number": days.number_of(day, first),
        "level": contest.level_name,
    }
    facts = {"score": attempt.score, "rank": placing.rank, "all": placing.among}
    if placing.is_listed and placing.among > 1:
        score = _("Score %(score)d, rank %(rank)d of %(all)d") % facts
    else:
        score = _("Score %(score)d") % facts
    hands = "".join(map(_square, attempt.points))
    lines = [title, f"{hands} {score}".strip()]
    if result.against_par:
        lines.append(result.against_par.standing)
    if streak := streaks.streak_on(day, attempt.player_id):
        words = ngettext("Streak: %(days)s day", "Streak: %(days)s days", streak)
        lines.append(f"🔥 {words % {'days': streak}}")
    return "\n".join(lines)


def _square(points: int) -> str:
    return "🟩" if points > HALF_THE_POINTS else "🟨" if points == HALF_THE_POINTS else "🟥"
