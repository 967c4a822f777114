"""What goes on a round's printed sheets: who goes where, and the score slips."""

import re
import unicodedata
from dataclasses import dataclass

from games.rules import Variant
from games.rules.variant import CHIAMATA_SEATS
from tournaments.pages.listings import Listing
from tournaments.state import TournamentState

BESIDE_THE_LETTERS = re.compile(r"[^\w ]")  # Such as accents, once they are taken apart.


@dataclass(frozen=True)
class Direction:
    name: str
    entry_name: str  # Blank if it says no more than the name.
    listing: Listing


@dataclass(frozen=True)
class Slip:
    listing: Listing
    hands: range


def directions(state: TournamentState, listings: list[Listing]) -> list[Direction]:
    """A line for each team and for each person, in alphabetical order."""
    lines = [
        Direction(name, "" if name == entry.name else entry.name, listing)
        for listing in listings
        if listing.fixture
        for entry in map(state.entries.__getitem__, listing.fixture.entries)
        for name in dict.fromkeys([entry.team, *(each.name for each in entry.lineup)])
        if name
    ]
    return sorted(lines, key=lambda line: _letters(line.name))


def slips(variant: Variant, listings: list[Listing]) -> list[Slip]:
    """For the tables at which real cards are played."""
    return [
        Slip(listing, range(1, most_hands(variant, len(row.entries)) + 1))
        for listing in listings
        if (row := listing.fixture) and not row.is_online
        if row.value.was_played or not row.value.is_decided
    ]


def most_hands(variant: Variant, entries: int) -> int:
    """That can count at one table. Six at chiamata play more, since each sits some out."""
    if variant.is_chiamata:
        return variant.length * max(entries, CHIAMATA_SEATS) // CHIAMATA_SEATS
    if variant.plays_all:
        return variant.length + (variant.length % 2 == 0)  # Level sides play a decider.
    return 2 * variant.length - 1


def _letters(name: str) -> str:
    return BESIDE_THE_LETTERS.sub("", unicodedata.normalize("NFKD", name.casefold())).strip()
