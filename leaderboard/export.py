"""What the leaderboard holds about a player, for their data export."""

from typing import Any

from accounts.models import Player
from leaderboard.boards.ranking import Ranking
from leaderboard.models import Attempt, HiddenPlayer, RecentDraws, Span


def export_data(player: Player) -> dict[str, Any]:
    attempts = player.attempts.select_related("challenge__link", "challenge__par", "entry__board")
    daily = attempts.filter(challenge__day__isnull=False).order_by("challenge__day", "pk")
    at_links = attempts.filter(challenge__day=None).order_by("pk")
    draws = RecentDraws.objects.filter(player=player).first()
    totals = player.entries.exclude(board__span=Span.DAY).select_related("board")
    hidden = HiddenPlayer.objects.filter(player=player).first()
    return {
        "daily_attempts": [_daily_attempt(attempt) for attempt in daily],
        "challenges_by_link": [_at_link(attempt) for attempt in at_links],
        "foresight": draws and {"z": draws.z, "attempts": len(draws.attempts)},
        "daily_totals": [
            {
                "game": entry.board.game,
                "level": entry.board.level,
                "period": entry.board.span,
                "from": None if entry.board.span == Span.ALL else entry.board.start.isoformat(),
                "score": entry.score,
                "days": entry.days,
            }
            for entry in totals.order_by("board__span", "board__start", "board__level", "pk")
        ],
        "hidden_from_boards": hidden
        and {"since": hidden.hidden_at.isoformat(), "reason": hidden.reason},
        "leagues": [
            {
                "name": m.league.name,
                "game": m.league.game,
                "owner": m.is_owner,
                "joined_at": m.joined_at.isoformat(),
            }
            for m in player.memberships.select_related("league").order_by("joined_at")
        ],
        "league_months": [
            {
                "league": f.league.name,
                "month": f"{f.month:%Y-%m}",
                "game": f.game,
                "level": f.level,
                "score": f.score,
            }
            for f in player.final_scores.select_related("league").order_by("month", "pk")
        ],
    }


def _daily_attempt(attempt: Attempt) -> dict[str, Any]:
    entry = getattr(attempt, "entry", None)
    return {
        "date": str(attempt.challenge.day_id),
        **_attempt(attempt),
        "rank": entry and Ranking(entry.board).placing(entry.mark).rank,
    }


def _at_link(attempt: Attempt) -> dict[str, Any]:
    link = attempt.challenge.link
    return {
        "id": str(link.pk),
        "made_by_you": link.opener_id == attempt.pk,
        "closes_at": link.closes_at.isoformat(),
        "looked_at": attempt.looked_at and attempt.looked_at.isoformat(),
        **_attempt(attempt),
    }


def _attempt(attempt: Attempt) -> dict[str, Any]:
    par = getattr(attempt.challenge, "par", None)
    return {
        "game": attempt.challenge.game,
        "level": attempt.challenge.level,
        "match": str(attempt.match_id),
        "score": attempt.score if attempt.is_finished else None,
        "par": par.score if par and attempt.is_finished else None,
        "points": attempt.points,
        "finished_at": attempt.finished_at and attempt.finished_at.isoformat(),
    }
