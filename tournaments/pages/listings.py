"""A fixture as a page lists it."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.templatetags.figures import signed
from tournaments.models import StoredFixture
from tournaments.state import TournamentState
from tournaments.wording import group_name


@dataclass(frozen=True)
class Side:
    name: str  # Blank in a bracket, until it is known.
    score: str = ""
    note: str = ""
    has_won: bool = False
    has_lost: bool = False


@dataclass(frozen=True)
class Listing:
    sides: list[Side]
    fixture: StoredFixture | None = None  # None in a round that is yet to be drawn.
    label: str = ""


def listing_of(state: TournamentState, row: StoredFixture) -> Listing:
    label = "" if row.group is None else group_name(row.group)
    sides = [_side(state, row, entry) for entry in row.entries]
    return Listing(sides, row, _("For third place") if row.is_for_third else label)


def listings_in(state: TournamentState, round_number: int) -> list[Listing]:
    """By table, and then the byes."""
    rows = [row for row in state.fixtures.values() if row.round == round_number]
    rows.sort(key=lambda row: (row.table is None, row.table))
    return [listing_of(state, row) for row in rows]


def note_on(state: TournamentState, entry: int) -> str:
    return pgettext("entry", "Withdrawn") if entry in state.competition.withdrawn else ""


def _side(state: TournamentState, row: StoredFixture, entry: int) -> Side:
    fixture, name, note = row.value, state.names[entry], note_on(state, entry)
    if fixture.is_bye:
        return Side(name, note=note or pgettext("a round without a match", "Bye"))
    if entry in fixture.forfeited:
        return Side(name, note=note or pgettext("entry", "Forfeited"), has_lost=True)
    if fixture.scores is None:
        return Side(name, note=note)
    score = fixture.score_of(entry)
    if state.tournament.variant.is_chiamata:
        best = max([*map(fixture.score_of, fixture.present), *fixture.computers])
        return Side(name, signed(score), note, has_won=score == best)
    has_won = entry == fixture.winner
    return Side(name, str(score) if fixture.was_played else "", note, has_won, not has_won)
