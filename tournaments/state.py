"""A tournament in memory, read in five queries whatever its size."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from accounts.look_alikes import fold
from tournaments.competition import Competition, Entry, Round, Stage
from tournaments.draws.schedule import Ending
from tournaments.models import LogLine, StoredEntry, StoredFixture, StoredRound, Tournament


@dataclass
class TournamentState:
    """To change it inside `store.changing`, give it another `competition` and `note` why."""

    tournament: Tournament
    entries: dict[int, StoredEntry]  # These three are by number, and in order.
    rounds: dict[int, StoredRound]
    fixtures: dict[int, StoredFixture]
    log: list[LogLine] = field(default_factory=list)  # Only the lines that are yet to be written.

    @classmethod
    def of(cls, tournament: Tournament) -> Self:
        entries = tournament.entries.prefetch_related("entrants").order_by("number")
        return cls(
            tournament,
            {entry.number: entry for entry in entries},
            {drawn.number: drawn for drawn in tournament.rounds.order_by("number")},
            {fixture.number: fixture for fixture in tournament.fixtures.order_by("number")},
        )

    @cached_property
    def competition(self) -> Competition:
        by_round = defaultdict(list)
        for fixture in self.fixtures.values():
            by_round[fixture.round].append(fixture.value)
        # A page reads with no lock, so it may have met half of a draw that has just been written.
        rounds = (each for each in self.rounds.values() if each.number in by_round)
        return Competition(
            self.tournament.plan,
            tuple(map(value_of, self.entries.values())),
            tuple(Round(Stage(each.stage), tuple(by_round[each.number])) for each in rounds),
            frozenset(self.tournament.chosen),
            is_stopped=self.tournament.ending == Ending.STOPPED,
        )

    @cached_property
    def names(self) -> dict[int, str]:
        return {number: entry.name for number, entry in self.entries.items()}

    def note(self, kind: LogLine.Kind, **facts: object) -> None:
        self.log.append(LogLine(tournament=self.tournament, kind=kind, facts=facts))


def value_of(entry: StoredEntry) -> Entry:
    return Entry(entry.number, fold(entry.club), entry.is_withdrawn)
