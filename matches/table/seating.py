"""Where each seat sits on the screen, and what it is called from the viewer's chair."""

from dataclasses import dataclass

from django.utils.translation import gettext, pgettext

from matches.models import Seat
from matches.state import MatchState

# Play goes anticlockwise, so the next seat is on the viewer's right.
PLACES = {2: ("south", "north"), 4: ("south", "east", "north", "west")}


@dataclass(frozen=True)
class Seating:
    viewer: int
    places: list[str]  # By seat, like `names`.
    names: list[str]
    our_name: str
    their_name: str


def seating_for(state: MatchState, viewer: int) -> Seating:
    players = len(state.seats)
    places = [PLACES[players][(seat - viewer) % players] for seat in range(players)]
    names = [_name(seat, places[seat.number], players) for seat in state.seats]
    if players == 2:
        return Seating(viewer, places, names, names[viewer], names[1 - viewer])
    return Seating(viewer, places, names, pgettext("side", "Us"), pgettext("side", "Them"))


def _name(seat: Seat, place: str, players: int) -> str:
    if place == "south":
        return pgettext("seat", "You")
    if seat.is_person or players == 2:
        return seat.name
    if place == "north":
        return gettext("Partner")
    return pgettext("seat", "East") if place == "east" else pgettext("seat", "West")
