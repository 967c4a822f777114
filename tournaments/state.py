"""A tournament in memory, read in five queries whatever its size."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from accounts.look_alikes import fold
from matches import admission
from tournaments.competition import Competition, Entry, Round, Stage
from tournaments.draws.schedule import Ending
from tournaments.models import Entrant, LogLine, StoredEntry, StoredFixture, StoredRound, Tournament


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
        rounds = {drawn.number: drawn for drawn in tournament.rounds.order_by("number")}
        fixtures = {fixture.number: fixture for fixture in tournament.fixtures.order_by("number")}
        # Last, so that a page cannot meet a late entry's fixture without the entry.
        entries = tournament.entries.prefetch_related("entrants").order_by("number")
        return cls(tournament, {entry.number: entry for entry in entries}, rounds, fixtures)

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
        """Namesakes have their numbers too, or neither would know which table is theirs."""
        names = {number: entry.name for number, entry in self.entries.items()}
        uses = Counter(map(fold, names.values()))
        return {n: f"{name} ({n})" if uses[fold(name)] > 1 else name for n, name in names.items()}

    @cached_property
    def unavailable(self) -> set[int]:
        """The ids of the entrants who could not sit down under a clock now."""
        entrants = Entrant.objects.filter(entry__tournament=self.tournament)
        return set(entrants.filter(admission.is_unavailable()).values_list("pk", flat=True))

    @property
    def has_failed_to_start(self) -> bool:
        """At its set time it had too few entries."""
        return self.tournament.draws_itself and not (self.rounds or self.tournament.starts_at)

    @property
    def is_held_up(self) -> bool:
        """It cannot go on until an official acts."""
        return self.has_failed_to_start or any(each.is_held for each in self.ready())

    def in_play(self) -> list[StoredFixture]:
        """Those whose match on the site is under way."""
        playing = [each for each in self.fixtures.values() if each.is_being_played_online]
        return [] if self.tournament.is_over else playing

    def ready(self) -> list[StoredFixture]:
        """Those that await their players online, none of whom is playing at another table."""
        busy = {entry for fixture in self.in_play() for entry in fixture.expected}
        waiting = [each for each in self.fixtures.values() if each.awaits_players]
        return (
            [] if self.tournament.is_over else [e for e in waiting if busy.isdisjoint(e.expected)]
        )

    def note(self, kind: LogLine.Kind, **facts: object) -> None:
        self.log.append(LogLine(tournament=self.tournament, kind=kind, facts=facts))


def value_of(entry: StoredEntry) -> Entry:
    return Entry(entry.number, fold(entry.club), entry.is_withdrawn)
