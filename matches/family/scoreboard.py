"""Running scores as one of their people reads them. There is none to show until a second match."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Prefetch
from django.utils.translation import gettext, pgettext

from accounts.models import Player
from matches.family.line_ups import line_up_key, people_key, sides_of, wins_by_side
from matches.family.models import Regular, RunningScore
from matches.models import Match, Seat
from matches.seating import Seating, goes_by_a_nickname

ON_A_PROFILE = 5


class Wins(NamedTuple):
    name: str
    won: int


@dataclass(frozen=True)
class Scoreboard:
    played: int
    wins: list[Wins]  # The reader's first.
    last_match: Match | None = None


def at_the_result(seating: Seating) -> dict[str, Scoreboard | None]:
    """This line-up's score; and each person's wins, if they have also had other partners."""
    seats, reader = seating.seats, seating.seats[0]
    sides = sides_of(seats)
    scores = list(RunningScore.objects.filter(people=people_key(sides)))
    own = next((score for score in scores if score.line_up == line_up_key(sides)), None)
    contests = [score for score in scores if len(score.wins) > 1]
    return {
        "score": _by_side(own, seats, reader.player_id) if own and own.played > 1 else None,
        "by_person": _by_person(contests, seats, reader) if len(contests) > 1 else None,
    }


def latest_of(player: Player) -> list[Scoreboard]:
    met_again = Regular.objects.filter(player=player, met_again_at__isnull=False)
    seats = Prefetch("score__last_match__seats", Seat.objects.select_related("player__user"))
    latest = met_again.select_related("score__last_match").prefetch_related(seats)
    scores = [each.score for each in latest.order_by("-met_again_at")[:ON_A_PROFILE]]
    boards = (
        _by_side(score, list(score.last_match.seats.all()), player.pk)
        for score in scores
        if score.last_match
    )
    return list(filter(None, boards))


def _by_side(score: RunningScore, seats: Sequence[Seat], reader: int | None) -> Scoreboard | None:
    """The seats, of any of its matches, give the names."""
    sides, wins = sides_of(seats), wins_by_side(score.line_up, score.wins)
    if sides.keys() != wins.keys():  # One of them has just signed in, or left.
        return None
    lines = [
        Wins(_names(sides[side], reader), wins[side])
        for side in sorted(sides, key=lambda side: reader not in side)
    ]
    if len(lines) == 1:
        lines.append(Wins(gettext("Computer"), score.played - lines[0].won))
    return Scoreboard(score.played, lines, score.last_match)


def _by_person(scores: list[RunningScore], seats: Sequence[Seat], reader: Seat) -> Scoreboard:
    totals: Counter[int | None] = Counter()
    for score in scores:
        for side, won in wins_by_side(score.line_up, score.wins).items():
            totals.update(dict.fromkeys(side, won))
    people = [seat for seat in seats if seat.is_person]
    lines = [Wins(_names([seat], reader.player_id), totals[seat.player_id]) for seat in people]
    return Scoreboard(sum(score.played for score in scores), lines)


def _names(seats: list[Seat], reader: int | None) -> str:
    others = [
        seat.nickname if goes_by_a_nickname(seat) else seat.name
        for seat in seats
        if seat.player_id != reader
    ]
    return " + ".join(others if len(others) == len(seats) else [pgettext("seat", "You"), *others])
