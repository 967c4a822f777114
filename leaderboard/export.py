"""What the leaderboard holds about a player, for their data export."""

from typing import Any

from accounts.models import Player
from leaderboard.boards.ladder import Ladder
from leaderboard.models import Attempt, HiddenPlayer, Span


def export_data(player: Player) -> dict[str, Any]:
    attempts = player.attempts.select_related("challenge", "entry__board")
    totals = player.entries.exclude(board__span=Span.DAY).select_related("board")
    hidden = HiddenPlayer.objects.filter(player=player).first()
    return {
        "daily_attempts": [_attempt(a) for a in attempts.order_by("challenge__day", "pk")],
        "daily_totals": [
            {
                "level": entry.board.level,
                "period": entry.board.span,
                "from": None if entry.board.span == Span.ALL else entry.board.start.isoformat(),
                "score": entry.score,
                "days": entry.days,
            }
            for entry in totals.order_by("board__span", "board__start", "board__level")
        ],
        "hidden_from_boards": hidden
        and {"since": hidden.hidden_at.isoformat(), "reason": hidden.reason},
        "leagues": [
            {"name": m.league.name, "owner": m.is_owner, "joined_at": m.joined_at.isoformat()}
            for m in player.memberships.select_related("league").order_by("joined_at")
        ],
        "league_months": [
            {
                "league": f.league.name,
                "month": f"{f.month:%Y-%m}",
                "level": f.level,
                "score": f.score,
            }
            for f in player.final_scores.select_related("league").order_by("month", "pk")
        ],
    }


def _attempt(attempt: Attempt) -> dict[str, Any]:
    entry = getattr(attempt, "entry", None)
    return {
        "date": attempt.challenge.day_id.isoformat(),
        "level": attempt.challenge.level,
        "match": str(attempt.match_id),
        "score": attempt.score if attempt.is_finished else None,
        "points": attempt.points,
        "finished_at": attempt.finished_at and attempt.finished_at.isoformat(),
        "rank": entry and Ladder(entry.board).ahead_of(entry.score) + 1,
    }
