"""A tournament as a plain value: its plan, its entries by number, and the rounds drawn so far."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import accumulate, combinations
from typing import Final, Self

from games.rules import Variant

MOST_ENTRIES: Final = 256


class Format(StrEnum):
    KNOCKOUT = "knockout"
    LEAGUE = "league"
    GROUPS = "groups"
    SWISS = "swiss"
    TABLES = "tables"


class Stage(StrEnum):
    """What kind of round it is. Groups lead to a knock-out, and tables may lead to a final one."""

    KNOCKOUT = "knockout"
    LEAGUE = "league"
    GROUPS = "groups"
    SWISS = "swiss"
    TABLES = "tables"
    FINAL_TABLE = "final"


@dataclass(frozen=True)
class Plan:
    format: Format
    variant: Variant
    online: bool = False  # Then the computer fills a table of chiamata.
    rounds: int | None = None  # Of Swiss or tables. None suits the number of entries.
    home_and_away: bool = False
    groups: int | None = None  # None suits the number of entries.
    through: int = 2  # From each group: one or two.
    third_place: bool = False
    final_table: bool = False

    @property
    def legs(self) -> int:
        """How often two meet in all play all."""
        return 2 if self.home_and_away else 1


@dataclass(frozen=True)
class Entry:
    number: int
    club: str = ""  # Equal for clubmates.
    is_withdrawn: bool = False


@dataclass(frozen=True)
class Fixture:
    entries: tuple[int, ...]  # One alone has a bye.
    scores: tuple[int, ...] | None = None  # Hands won, or in chiamata game points.
    forfeited: tuple[int, ...] = ()
    computers: tuple[int, ...] = ()  # The game points of those that filled the table.
    group: int | None = None  # From 0.
    slot: int = 0  # Its place in a knock-out round, from the top of the bracket.
    is_for_third: bool = False

    @property
    def is_bye(self) -> bool:
        return len(self.entries) == 1

    @property
    def is_decided(self) -> bool:
        return self.is_bye or self.scores is not None

    @property
    def present(self) -> list[int]:
        return [entry for entry in self.entries if entry not in self.forfeited]

    @property
    def was_played(self) -> bool:
        """It has a result, and more to it than a walkover."""
        return self.scores is not None and len(self.present) > 1

    @property
    def winner(self) -> int | None:
        """Of two entries, or of a bye. There is none if both forfeited."""
        return max(self.present, key=self.score_of, default=None) if self.is_decided else None

    def score_of(self, entry: int) -> int:
        return self.scores[self.entries.index(entry)] if self.scores else 0

    def opponents_of(self, entry: int) -> tuple[int, ...]:
        return tuple(other for other in self.entries if other != entry)

    def reopens(self, earlier: Self) -> bool:
        """Whether it must be played afresh, having been that."""
        has_one_back = not set(earlier.forfeited) <= set(self.forfeited)
        is_taken_back = (earlier.is_decided or has_one_back) and not self.is_decided
        return is_taken_back or earlier.entries != self.entries

    def unplayed(self) -> Self:
        return replace(self, scores=None, forfeited=(), computers=())


@dataclass(frozen=True)
class Round:
    stage: Stage
    fixtures: tuple[Fixture, ...]

    @property
    def entries(self) -> list[int]:
        return [entry for fixture in self.fixtures for entry in fixture.entries]

    @property
    def is_decided(self) -> bool:
        return all(fixture.is_decided for fixture in self.fixtures)


@dataclass(frozen=True)
class Competition:
    plan: Plan
    entries: tuple[Entry, ...] = ()
    rounds: tuple[Round, ...] = ()
    chosen: frozenset[int] = frozenset()  # To go through, from among entries that are level.
    is_stopped: bool = False  # Its organiser ended it early.

    @cached_property
    def fixtures(self) -> dict[int, Fixture]:
        """By their numbers, which run through the whole tournament."""
        return dict(enumerate((each for drawn in self.rounds for each in drawn.fixtures), 1))

    @cached_property
    def active(self) -> list[int]:
        return [entry.number for entry in self.entries if not entry.is_withdrawn]

    @cached_property
    def withdrawn(self) -> set[int]:
        return {entry.number for entry in self.entries if entry.is_withdrawn}

    @cached_property
    def field(self) -> list[int]:
        """All but those who withdrew before they were ever drawn."""
        drawn = {entry for fixture in self.fixtures.values() for entry in fixture.entries}
        return [
            each.number for each in self.entries if each.number in drawn or not each.is_withdrawn
        ]

    @cached_property
    def clubs(self) -> dict[int, str]:
        return {entry.number: entry.club for entry in self.entries if entry.club}

    @cached_property
    def meetings(self) -> Counter[tuple[int, int]]:
        """How often two have been drawn together. The lower number comes first."""
        tables = (sorted(fixture.entries) for fixture in self.fixtures.values())
        return Counter(pair for table in tables for pair in combinations(table, 2))

    @cached_property
    def byes(self) -> Counter[int]:
        return Counter(each.entries[0] for each in self.fixtures.values() if each.is_bye)

    @property
    def starters(self) -> int:
        """How many were in the first round. The plan's defaults follow this, and so never move."""
        return len(self.rounds[0].entries if self.rounds else self.active)

    @property
    def outstanding(self) -> list[int]:
        """The numbers of the fixtures that lack a result."""
        return [number for number, fixture in self.fixtures.items() if not fixture.is_decided]

    def are_clubmates(self, one: int, other: int) -> bool:
        return one in self.clubs and self.clubs[one] == self.clubs.get(other)

    def times_met(self, one: int, other: int) -> int:
        return self.meetings.get((one, other) if one < other else (other, one), 0)

    def rounds_of(self, *stages: Stage) -> list[Round]:
        return [drawn for drawn in self.rounds if drawn.stage in stages]

    def fixtures_of(self, *stages: Stage) -> list[Fixture]:
        return [fixture for drawn in self.rounds_of(*stages) for fixture in drawn.fixtures]

    def numbers_in(self, round_number: int) -> range:
        """Of that round's fixtures. Rounds count from 1."""
        return range(self._first_numbers[round_number - 1], self._first_numbers[round_number])

    def round_of(self, fixture_number: int) -> int:
        return bisect_right(self._first_numbers, fixture_number)

    def with_fixture(self, number: int, fixture: Fixture) -> Self:
        return self.with_fixtures({number: fixture})

    def with_fixtures(self, changed: Mapping[int, Fixture]) -> Self:
        rounds = list(self.rounds)
        for number in set(map(self.round_of, changed)):
            fixtures = (changed.get(each, self.fixtures[each]) for each in self.numbers_in(number))
            rounds[number - 1] = replace(rounds[number - 1], fixtures=tuple(fixtures))
        return replace(self, rounds=tuple(rounds))

    @cached_property
    def _first_numbers(self) -> list[int]:
        return list(accumulate((len(drawn.fixtures) for drawn in self.rounds), initial=1))
