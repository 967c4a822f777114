"""What goes on a round's printed sheets: who goes where, and the score slips."""

from collections import Counter
from dataclasses import dataclass

from games.rules import Variant
from games.rules.variant import CHIAMATA_SEATS
from tournaments.pages.finding import letters_of
from tournaments.pages.listings import Listing
from tournaments.state import TournamentState


@dataclass(frozen=True)
class Direction:
    name: str
    entry_name: str  # Only where it tells namesakes apart.
    listing: Listing


@dataclass(frozen=True)
class Slip:
    listing: Listing
    hands: range


def directions(state: TournamentState, listings: list[Listing]) -> list[Direction]:
    """A line for each team and for each person, in alphabetical order."""
    lines = [
        (name, entry.name, listing)
        for listing in listings
        if listing.fixture
        for entry in (state.entries[number] for number in listing.fixture.entries)
        for name in dict.fromkeys([entry.team, *(each.name for each in entry.lineup)])
        if name
    ]
    lines.sort(key=lambda line: [*map(letters_of, line[0].split())])
    uses = Counter(letters_of(name) for name, _, _ in lines)
    return [
        Direction(name, whole if uses[letters_of(name)] > 1 and whole != name else "", listing)
        for name, whole, listing in lines
    ]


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
