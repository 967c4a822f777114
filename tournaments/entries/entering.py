"""Adding entries, from the organiser's list or by the link."""

from collections.abc import Sequence
from itertools import count, zip_longest

from accounts.look_alikes import fold
from accounts.models import Player
from tournaments import amendments
from tournaments.competition import Competition, Entry
from tournaments.entries.entry_list import Names
from tournaments.models import Entrant, LogLine, StoredEntry
from tournaments.state import TournamentState


def with_entries(state: TournamentState, new: Sequence[Names]) -> Competition:
    """As it would be. Nothing is written."""
    numbers = count(_last_number(state) + 1)
    entries = [Entry(next(numbers), fold(names.club)) for names in new]
    return amendments.add_entries(state.competition, entries)


def add(state: TournamentState, new: Sequence[Names], author: Player) -> list[Entrant]:
    """The author must be locked, before the tournament."""
    state.competition = with_entries(state, new)
    tournament, added = state.tournament, state.competition.entries[len(state.entries) :]
    rows = StoredEntry.objects.bulk_create(
        StoredEntry(
            tournament=tournament,
            number=entry.number,
            team=each.team,
            club=each.club,
            author=author,
        )
        for entry, each in zip(added, new, strict=True)
    )
    state.entries |= {row.number: row for row in rows}
    state.note(LogLine.Kind.ENTERED, entries=[row.number for row in rows])
    return Entrant.objects.bulk_create(
        Entrant(entry=row, position=position, name=name or "")
        for row, names in zip(rows, new, strict=True)
        for position, name in zip_longest(range(tournament.entry_size), names.players)
    )


def _last_number(state: TournamentState) -> int:
    """A removed entry's is not given again, or the log and open pages would mean another by it."""
    removals = state.tournament.log.filter(kind=LogLine.Kind.REMOVED)
    removed = (int(facts["entries"][0]) for facts in removals.values_list("facts", flat=True))
    return max([0, *state.entries, *removed])
