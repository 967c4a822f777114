"""Where an entry is to sit, and how it has done, for whoever looks it up by name."""

import unicodedata
from dataclasses import dataclass, replace
from typing import Final

from django.utils.translation import gettext as _

from accounts.models import Player
from tournaments.draws.schedule import is_out
from tournaments.models import Entrant, StoredEntry, StoredFixture
from tournaments.pages.listings import Listing, listing_of
from tournaments.state import TournamentState
from tournaments.wording import round_names

MOST_FOUND: Final = 6
LONGEST_QUERY: Final = 100


@dataclass(frozen=True)
class Whereabouts:
    entry: StoredEntry
    to_play: list[Listing]  # These two have the latest round first.
    results: list[Listing]
    status: str  # Why there is nothing to play.


@dataclass(frozen=True)
class Search:
    query: str
    found: list[Whereabouts]
    has_more: bool


def search(state: TournamentState, query: str) -> Search:
    query = query.strip()[:LONGEST_QUERY]
    entries = entries_named(state, query)
    found = [whereabouts_of(state, entry) for entry in entries[:MOST_FOUND]]
    return Search(query, found, has_more=len(entries) > MOST_FOUND)


def entries_named(state: TournamentState, query: str) -> list[StoredEntry]:
    """Each word typed is part of the name of the entry, of one of its players or of its club."""
    words = [letters for word in query.split() if (letters := letters_of(word))]

    def is_found(entry: StoredEntry) -> bool:
        names = " ".join(map(letters_of, (entry.team, entry.club, *entry.player_names)))
        return all(word in names for word in words)

    def is_not_exact(entry: StoredEntry) -> bool:
        return "".join(words) not in map(letters_of, (entry.name, *entry.player_names))

    return sorted(filter(is_found, state.entries.values()), key=is_not_exact) if words else []


def entrant_of(state: TournamentState, visitor: Player) -> Entrant | None:
    everybody = (entrant for entry in state.entries.values() for entrant in entry.lineup)
    return next((each for each in everybody if visitor.pk and each.player_id == visitor.pk), None)


def whereabouts_of(state: TournamentState, entry: StoredEntry) -> Whereabouts:
    drawn = (state.fixtures[number] for number in reversed(state.competition.fixtures))
    rows = [row for row in drawn if entry.number in row.entries]
    names = round_names(state.competition)

    def is_to_play(row: StoredFixture) -> bool:
        is_open = not row.value.is_decided and entry.number not in row.forfeited
        return is_open and not state.tournament.is_over

    def listed(row: StoredFixture) -> Listing:
        listing = listing_of(state, row)
        return listing if row.is_for_third else replace(listing, label=names[row.round - 1])

    to_play = [listed(row) for row in rows if is_to_play(row)]
    results = [listed(row) for row in rows if row.value.is_decided]
    return Whereabouts(entry, to_play, results, "" if to_play else _status(state, entry, rows))


def _status(state: TournamentState, entry: StoredEntry, rows: list[StoredFixture]) -> str:
    competition = state.competition
    if entry.is_withdrawn:
        return _("This entry has withdrawn.")
    if entry.place:
        return _("Final place: %(place)d.") % {"place": entry.place}
    if state.tournament.is_over:
        return _("The tournament is over.")
    if not competition.rounds:
        return _("The first round is yet to be drawn.")
    if is_out(competition, entry.number):
        return _("This entry has no more matches to play.")
    if rows and rows[0].round == len(competition.rounds) and rows[0].value.is_bye:
        return _("This entry has a bye, and so no match in this round.")
    return _("This entry is waiting for the other results, or for the next draw.")


def letters_of(text: str) -> str:
    """
    >>> letters_of("D’Àngelo Núñez")
    'dangelonunez'
    """
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))
