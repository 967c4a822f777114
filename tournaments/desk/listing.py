"""Which tables the desk lists."""

from dataclasses import dataclass
from functools import cached_property

from accounts.look_alikes import fold
from tournaments.desk.tables import Table
from tournaments.models import StoredFixture
from tournaments.pages.finding import entries_named
from tournaments.state import TournamentState

MOST_WITHOUT_SEARCH = 8


@dataclass(frozen=True)
class Listing:
    state: TournamentState
    sought: str  # A table's number, or part of a name.
    round: int  # Whose finished tables are listed.
    done: int | None  # The fixture that has just been dealt with.
    is_done_first: bool  # Otherwise it keeps its place among those that wait.

    @cached_property
    def waiting(self) -> list[Table]:
        """The latest round first, and then the matches that were put off."""
        numbers = set() if self.state.tournament.is_over else {*self.state.competition.outstanding}
        rows = [row for row in self._found if row.number in numbers or row.number == self.done]
        rows.sort(key=lambda row: (not self.is_done_first or row.number != self.done, -row.round))
        return [Table(self.state, row) for row in rows]

    @cached_property
    def finished(self) -> list[Table]:
        """A name is looked for in every round."""
        is_by_name = self.sought and not self.sought.isdecimal()
        rows = (row for row in self._found if is_by_name or row.round == self.round)
        return [Table(self.state, row) for row in rows if row.scores is not None]

    @property
    def has_finished(self) -> bool:
        return any(row.scores is not None for row in self.state.fixtures.values())

    @property
    def is_searchable(self) -> bool:
        tables = sum(row.table is not None for row in self._last_round)
        return bool(self.sought) or max(tables, len(self.waiting)) > MOST_WITHOUT_SEARCH

    @property
    def is_one_found(self) -> bool:
        return bool(self.sought) and len(self.waiting) == 1

    @property
    def byes(self) -> list[str]:
        rows = (row for row in self._last_round if row.table is None and self._is_sought(row))
        return [self.state.names[row.entries[0]] for row in rows]

    @property
    def swappable(self) -> list[tuple[int, str]]:
        rows = [row for row in self._last_round if row.scores is None and not row.forfeited]
        names = [(entry, self.state.names[entry]) for row in rows for entry in row.entries]
        return sorted(names, key=lambda each: fold(each[1])) if len(rows) > 1 else []

    @cached_property
    def _last_round(self) -> list[StoredFixture]:
        return [row for row in self.state.fixtures.values() if row.round == len(self.state.rounds)]

    @cached_property
    def _found(self) -> list[StoredFixture]:
        rows = (row for row in self.state.fixtures.values() if row.table and self._is_sought(row))
        return sorted(rows, key=lambda row: (row.round, row.table))  # A late entry's comes last.

    def _is_sought(self, row: StoredFixture) -> bool:
        if self.sought.isdecimal():
            return str(row.table) == self.sought
        return not self.sought or not self._named.isdisjoint(row.entries)

    @cached_property
    def _named(self) -> set[int]:
        return {entry.number for entry in entries_named(self.state, self.sought)}
