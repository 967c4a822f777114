"""A fixture as the desk and a player's page show it, with the scores that can be tapped."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from django.http import QueryDict

from tournaments.desk.posted import seating
from tournaments.models import StoredFixture
from tournaments.scores import possible_scores
from tournaments.state import TournamentState
from tournaments.wording import describe


@dataclass(frozen=True)
class Win:
    label: str  # The winner's hands first.
    scores: str  # In the order of the entries.


@dataclass(frozen=True)
class Side:
    entry: int
    name: str
    has_forfeited: bool
    wins: list[Win]  # Chiamata has none, and the next two fill its fields.
    points: str
    is_negative: bool


@dataclass(frozen=True)
class Table:
    state: TournamentState
    fixture: StoredFixture
    typed: QueryDict = field(default_factory=QueryDict)  # A score that was refused.

    @cached_property
    def names(self) -> list[str]:
        return [self.state.names[entry] for entry in self.fixture.entries]

    @cached_property
    def sides(self) -> list[Side]:
        return [self._side(index, entry) for index, entry in enumerate(self.fixture.entries)]

    @property
    def seating(self) -> str:
        return seating(self.fixture)

    @property
    def in_words(self) -> str:
        return describe(self.fixture.value, self.state.names)

    @property
    def has_result(self) -> bool:
        return self.fixture.scores is not None or bool(self.fixture.forfeited)

    @property
    def is_put_off(self) -> bool:
        return self.fixture.round < len(self.state.rounds)

    @property
    def proposal(self) -> str:
        return ",".join(map(str, self.fixture.proposal or ()))

    @property
    def proposal_in_words(self) -> str:
        return describe(replace(self.fixture.value, scores=self.fixture.proposal), self.state.names)

    @property
    def proposer(self) -> str:
        return self.state.names.get(self.fixture.proposed_by or 0, "")

    def _side(self, index: int, entry: int) -> Side:
        variant, scores = self.state.tournament.variant, self.fixture.scores
        wins = [
            Win(f"{won}–{lost}", f"{lost},{won}" if index else f"{won},{lost}")
            for won, lost in ([] if variant.is_chiamata else possible_scores(variant))
        ]
        points, is_negative = (
            (str(abs(scores[index])), scores[index] < 0) if scores else ("", False)
        )
        if self.typed:
            points = self.typed.get(f"score_{index}", "")
            is_negative = self.typed.get(f"sign_{index}") == "-"
        has_forfeited = entry in self.fixture.forfeited
        return Side(entry, self.names[index], has_forfeited, wins, points, is_negative)
