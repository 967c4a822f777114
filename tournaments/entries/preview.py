"""What the site made of a pasted list, and what entering it would do."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

from django.core.exceptions import ValidationError
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tournaments import confirming, refusals
from tournaments.competition import Competition
from tournaments.entries import entering
from tournaments.entries.entry_list import Line, Names
from tournaments.entries.names import NamePolicy, likeness, names_entered, names_of
from tournaments.errors import CannotError
from tournaments.models import ENTRY_NAME_LENGTH
from tournaments.state import TournamentState


@dataclass(frozen=True)
class Row:
    line: Line
    errors: tuple[str, ...] = ()  # With any, it cannot be an entry.
    warnings: tuple[str, ...] = ()
    is_entered: bool = False  # An entry has these very names.
    is_left_out: bool = False

    @property
    def is_pointed_out(self) -> bool:
        return bool(self.errors or self.warnings)

    @property
    def names(self) -> list[str]:
        """Those that its errors and warnings may quote."""
        names = self.line.names
        return [_shortened(name) for name in (*names.of_people, names.club)]


def checked(lines: Sequence[Line], size: int) -> list[Row]:
    """This is the slow part, and needs no lock."""
    policy = NamePolicy()
    return [Row(line, tuple(_errors(line.names, size, policy))) for line in lines]


class Preview:
    def __init__(
        self,
        state: TournamentState,
        rows: Sequence[Row],
        left_out: Collection[str],  # Numbers of lines.
        *,
        only_new: bool,
    ) -> None:
        """Only a line that is pointed out can be left out."""
        self.rows = [
            replace(row, is_left_out=True)
            if (row.is_pointed_out and str(row.line.number) in left_out)
            or (only_new and row.is_entered)
            else row
            for row in _with_warnings(rows, state)
        ]
        self.kept = [row for row in self.rows if not row.is_left_out]
        self.entries = [row.line.names for row in self.kept if not row.errors]
        self.obstacle, self.consequences = "", []
        self.names = [*state.names.values(), *(each.name for each in self.entries)]
        try:
            after = entering.with_entries(state, self.entries)
        except CannotError as error:
            self.obstacle = str(refusals.in_words(error, state))
        else:
            self.consequences = list(_if_late(state, after, self.entries))

    @property
    def is_possible(self) -> bool:
        return bool(self.kept) and not self.obstacle and not any(row.errors for row in self.kept)

    @property
    def is_all_entered(self) -> bool:
        return bool(self.kept) and all(row.is_entered for row in self.kept)

    @property
    def is_partly_entered(self) -> bool:
        """As when a chat's list has grown, and is pasted again."""
        return any(row.is_entered for row in self.kept) and not self.is_all_entered

    @property
    def pointed_out(self) -> list[Row]:
        return [row for row in self.rows if row.is_pointed_out]

    @property
    def seen(self) -> str:
        """Stands for what the page shows, so that a yes covers no more."""
        shown = [(row.line, row.warnings) for row in self.rows], self.consequences
        return sha256(repr(shown).encode()).hexdigest()[:16]


def _errors(names: Names, size: int, policy: NamePolicy) -> Iterator[str]:
    found = len(names.players)
    if found != size and (found or not names.team):
        yield ngettext(
            "An entry has %(size)d player, but the names on this line come to %(found)d.",
            "An entry has %(size)d players, but the names on this line come to %(found)d.",
            size,
        ) % {"size": size, "found": found}
        return
    for name in filter(None, (*names.of_people, names.club)):
        try:
            policy.check(name)
        except ValidationError as error:
            words = {"name": _shortened(name), "reason": error.messages[0]}
            yield _("“%(name)s”: %(reason)s") % words


def _shortened(name: str) -> str:
    return Truncator(name).chars(ENTRY_NAME_LENGTH)


def _with_warnings(rows: Sequence[Row], state: TournamentState) -> Iterator[Row]:
    entered = names_entered(state.entries.values())
    whole_entries = {_whole(names_of(entry)) for entry in state.entries.values()}
    first_lines: dict[str, int] = {}
    for row in rows:
        names, warnings = row.line.names, []
        if row.line.is_heading:
            warnings.append(_("This looks like a heading."))
        if row.line.may_be_pair_and_club and not row.errors:
            doubt = _("“%(name)s” is taken for one player. If they are two, put / between them.")
            warnings.append(doubt % {"name": names.players[0]})
        if is_entered := _whole(names) in whole_entries:
            warnings.append(_("This has been entered already."))
        for name in () if row.errors or is_entered else names.of_people:
            key = likeness(name)
            if key in entered:
                words = {"name": name, "number": entered[key]}
                warnings.append(_("“%(name)s” is already in entry %(number)d.") % words)
            elif first_lines.get(key) == row.line.number:
                warnings.append(_("“%(name)s” is on this line twice.") % {"name": name})
            elif key in first_lines:
                words = {"name": name, "number": first_lines[key]}
                warnings.append(_("“%(name)s” is also on line %(number)d.") % words)
            first_lines.setdefault(key, row.line.number)
        yield replace(row, warnings=tuple(warnings), is_entered=is_entered)


def _whole(names: Names) -> tuple[str, ...]:
    return tuple(sorted(map(likeness, names.of_people)))


def _if_late(state: TournamentState, after: Competition, new: Sequence[Names]) -> Iterator[str]:
    if not after.rounds:
        return
    added = after.entries[len(state.entries) :]
    names = {entry.number: each.name for entry, each in zip(added, new, strict=True)}
    named = replace(state)
    named.names |= names
    yield from confirming.consequences(named, after)
    for number, name in names.items():
        if number not in after.rounds[-1].entries:
            yield _("%(name)s: not in this round, so must wait for the next draw.") % {"name": name}
