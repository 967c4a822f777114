"""Where each seat lies on the screen and what it is called, at the table and in the replay."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from django.utils.translation import gettext, pgettext

from matches.models import Seat
from matches.state import MatchState

T = TypeVar("T")

# By offset from the viewer. Play goes anticlockwise, so the next seat is on their right.
PLACES = {2: ("south", "north"), 4: ("south", "east", "north", "west")}


@dataclass(frozen=True)
class Seating:
    seats: list[Seat]  # The viewer's first, then in the order of play.
    sides: tuple[int, int]  # The viewer's first.
    places: list[str]  # By seat.
    names: list[str]  # By seat.
    side_names: list[str]  # By side.

    @property
    def viewer(self) -> int:
        return self.seats[0].number

    def ours_first(self, by_side: Sequence[T]) -> tuple[T, T]:
        ours, theirs = self.sides
        return by_side[ours], by_side[theirs]


def seating_at_table(state: MatchState, viewer: int) -> Seating:
    """With names short enough for a seat's plate."""
    opponents = {"east": pgettext("seat", "East"), "west": pgettext("seat", "West")}
    pairs = pgettext("side", "Us"), pgettext("side", "Them")
    return _seating(state, viewer, state.seats[viewer], opponents, pairs)


def seating_in_replay(state: MatchState, viewer: int, visitor: Seat | None) -> Seating:
    """With names that read well in a sentence, also to a visitor who sat elsewhere or nowhere."""
    seat = state.seats[viewer]
    opponents = {"east": gettext("Right opponent"), "west": gettext("Left opponent")}
    ours = gettext("Your pair")
    if seat != visitor:
        ours = gettext("%(name)s’s pair") % {"name": seat.name}
    return _seating(state, viewer, visitor, opponents, (ours, gettext("Opponents")))


def _seating(
    state: MatchState,
    viewer: int,
    visitor: Seat | None,
    opponents: dict[str, str],
    pairs: tuple[str, str],
) -> Seating:
    variant = state.match.variant
    places = [PLACES[variant.players][variant.seat_after(n, -viewer)] for n in variant.seats]

    def name_of(seat: Seat) -> str:
        if seat == visitor:
            return pgettext("seat", "You")
        if seat.is_person or not variant.has_partners:
            return seat.name
        return opponents.get(places[seat.number]) or gettext("Partner")

    names, ours = [name_of(seat) for seat in state.seats], variant.side_of(viewer)
    sides = ours, variant.other_side(ours)
    side_names = [pairs[sides.index(side)] for side in variant.sides]
    from_viewer = [state.seats[variant.seat_after(viewer, steps)] for steps in variant.seats]
    return Seating(from_viewer, sides, places, names, side_names if variant.has_partners else names)
