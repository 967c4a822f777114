"""One round as a page shows it, with the way to the others."""

from dataclasses import dataclass
from typing import Final

from tournaments.models import StoredRound
from tournaments.pages.listings import Listing, listings_in
from tournaments.state import TournamentState
from tournaments.wording import round_name

MOST_IN_A_ROW: Final = 5


@dataclass(frozen=True)
class RoundLink:
    number: int
    is_current: bool
    lacks_results: bool


@dataclass(frozen=True)
class ShownRound:
    stored: StoredRound
    name: str
    matches: list[Listing]
    byes: list[Listing]
    links: list[RoundLink]
    is_in_play: bool

    @property
    def results_in(self) -> int:
        return sum(bool(each.fixture and each.fixture.scores) for each in self.matches)

    @property
    def near_links(self) -> list[RoundLink]:
        first = min(self.stored.number - 1 - MOST_IN_A_ROW // 2, len(self.links) - MOST_IN_A_ROW)
        return self.links[max(first, 0) :][:MOST_IN_A_ROW]

    @property
    def has_far_links(self) -> bool:
        return len(self.links) > MOST_IN_A_ROW


def shown_round(state: TournamentState, asked: str = "") -> ShownRound | None:
    """The latest, unless another that has been drawn is asked for. None before the draw."""
    rounds = state.competition.rounds
    if not rounds:
        return None
    numbers = {str(number): number for number in range(1, len(rounds) + 1)}
    shown = numbers.get(asked, len(rounds))
    listings, is_over = listings_in(state, shown), state.tournament.is_over
    links = [
        RoundLink(number, number == shown, not (drawn.is_decided or is_over))
        for number, drawn in enumerate(rounds, 1)
    ]
    return ShownRound(
        state.rounds[shown],
        round_name(state.competition, shown),
        [each for each in listings if len(each.sides) > 1],
        [each for each in listings if len(each.sides) == 1],
        links,
        is_in_play=links[shown - 1].lacks_results,
    )
