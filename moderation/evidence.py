"""What staff are shown beside a report. It reads no hand, so it cannot show a card."""

from collections import Counter

from accounts.higher_apps import steps
from accounts.models import Player
from matches.family import notes
from matches.family.models import Note
from matches.history import lines_for, seats_of
from matches.models import Ending, Match
from moderation.models import Action, Reason, Report

MATCHES_READ = 50


def about_match(match: Match) -> list[str]:
    ending = Ending(match.ending).label.lower() if match.ending else "in play"
    lines = [f"{match.game_name}, {match.get_occasion_display()}: {ending}"]
    for seat in match.seats.select_related("player__user").order_by("number"):
        reserve = match.reserves_by_seat[seat.number]
        facts = [
            "won" if seat.won else "",
            "ran out of time" if seat.has_forfeited else "",
            "" if reserve is None or seat.has_forfeited else f"{reserve:.0f} s of reserve left",
        ]
        lines.append(", ".join([seat.name, *filter(None, facts)]))
    return lines


def notes_reported(report: Report) -> list[Note]:
    """Staff read only the notes of this player at this table, and only if they were reported."""
    if report.reason != Reason.NOTES or report.match is None:
        return []
    return list(notes.left_by(report.subject, report.match))


def about_player(player: Player) -> list[str]:
    kind = f"Member since {player.user.date_joined:%Y-%m-%d}" if player.user else "A guest"
    others = steps.evidence_about(player)
    reporters = player.reports_against.values("reporter").distinct().count()
    return [kind, *_recent_play(player), *others, f"Members who have reported them: {reporters}"]


def about_reporter(report: Report) -> str:
    made = report.reporter.reports_made
    dismissed = made.filter(closed_by__kind=Action.Kind.DISMISS).count()
    return f"reports made: {made.count()}, dismissed: {dismissed}"


def _recent_play(player: Player) -> list[str]:
    with_people = [
        line for line in lines_for(list(seats_of(player)[:MATCHES_READ])) if line.other_people
    ]
    late = sum(line.seat.has_forfeited for line in with_people)
    lines = [f"Recent matches with people: {len(with_people)}, out of time in {late}"]
    beaten = Counter(name for line in with_people if line.seat.won for name in line.opponents)
    return lines + [f"Most beaten: {name}, {wins}" for name, wins in beaten.most_common(1)]
