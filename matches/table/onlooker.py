"""A finished match as somebody who did not play in it sees it."""

from dataclasses import dataclass

from games.rules import Score
from matches.seating import characters_at
from matches.state import MatchState


@dataclass(frozen=True)
class SideSummary:
    names: list[str]
    points: list[int]  # Hand by hand.
    total: int  # Hands won, or game points.
    won: bool
    resigned: bool
    out_of_time: list[str]
    score: Score | None


def sides_of(state: MatchState) -> list[SideSummary]:
    standing, characters = state.match.standing, characters_at(state)
    names = [
        seat.name if seat.is_person else f"{characters[seat.number]} ({seat.name})"
        for seat in state.seats
    ]
    return [
        SideSummary(
            names=[names[seat] for seat in state.match.variant.seats_of(side)],
            points=[points[side] for points in standing.points],
            total=standing.totals[side],
            won=side in standing.winners,
            resigned=side in standing.conceded,
            out_of_time=[s.name for s in state.people if s.side == side and s.has_forfeited],
            score=state.match.score_of(side),
        )
        for side in state.match.variant.sides
    ]
