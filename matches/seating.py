"""Where each seat lies on the screen, its name and its face, at the table and in the replay."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from django.utils.translation import gettext, pgettext, pgettext_lazy

from accounts.models import LENT_FACES, SILHOUETTE, Player
from games.bots import Level
from games.cast import PORTRAIT_OF, character
from games.rules.shuffle import cast_seed
from matches.models import Seat
from matches.state import MatchState

T = TypeVar("T")

# By offset from the viewer. Play goes anticlockwise, so the next seat is on their right.
PLACES = {
    2: ("south", "north"),
    3: ("south", "east", "west"),
    4: ("south", "east", "north", "west"),
    5: ("south", "southeast", "northeast", "northwest", "southwest"),
    6: ("south", "southeast", "northeast", "north", "northwest", "southwest"),
}
US_AND_THEM = pgettext_lazy("side", "Us"), pgettext_lazy("side", "Them")


@dataclass(frozen=True)
class Seating:
    seats: list[Seat]  # The viewer's first, then in the order of play.
    sides: tuple[int, ...]  # The viewer's first.
    places: list[str]  # By seat.
    names: list[str]  # By seat.
    portraits: list[str]  # By seat.
    side_names: list[str]  # By side.
    you: int | None  # The seat of whoever is looking, if they have one.

    @property
    def viewer(self) -> int:
        return self.seats[0].number

    @cached_property
    def short_names(self) -> list[str]:
        """By seat, for labels: without "(guest)", which the plate says, unless two then match."""
        short = self.names.copy()
        for seat in self.seats:
            if seat.number != self.you and goes_by_a_nickname(seat):
                short[seat.number] = seat.nickname
        is_clear = len({name.casefold() for name in short}) == len(short)
        return short if is_clear else self.names

    def short_side_name(self, side: int) -> str:
        is_one_seat = len(self.sides) == len(self.seats)
        return (self.short_names if is_one_seat else self.side_names)[side]

    def ours_first(self, by_side: Sequence[T]) -> tuple[T, ...]:
        return tuple(by_side[side] for side in self.sides)

    def pile_of(self, side: int) -> str:
        """Two sides have a pile each. More keep their tricks at their seats."""
        if len(self.sides) > 2:
            return self.places[side]
        return "us" if side == self.sides[0] else "them"


def seating_at_table(state: MatchState, viewer: int) -> Seating:
    """With names short enough for the score."""
    return _seating(state, viewer, state.seats[viewer], US_AND_THEM)


def seating_in_replay(state: MatchState, viewer: int, visitor: Seat | None) -> Seating:
    """With names that read well in a sentence, also to a visitor who sat elsewhere or nowhere."""
    seat = state.seats[viewer]
    ours = gettext("Your pair") if state.match.variant.is_in_pairs else gettext("Your team")
    if seat != visitor:
        ours = _side_named_after(seat)
    return _seating(state, viewer, visitor, (ours, gettext("Opponents")))


def seating_for_watcher(state: MatchState) -> Seating:
    ours, theirs = map(_side_named_after, state.seats[:2])
    return _seating(state, 0, None, (ours, theirs))


def goes_by_a_nickname(seat: Seat) -> bool:
    return bool(seat.nickname and seat.player and not seat.player.user)


def characters_at(state: MatchState) -> dict[int, str]:
    """The computers' names, by seat. All who play one challenge meet the same."""
    game, chance = state.match.variant.game, cast_seed(state.match.seed)
    people = [seat.nickname or str(seat.player) for seat in state.people]
    computers = [seat for seat in state.seats if not seat.is_person]
    # Those who take up a position again have brought their names with them.
    names = {seat.number: seat.nickname for seat in computers if seat.nickname}
    for seat in computers:
        if seat.number not in names:
            taken = [*names.values(), *(people if len(people) > 1 else ())]
            names[seat.number] = character(game, Level(seat.level), chance, taken)
    return names


def _seating(
    state: MatchState, viewer: int, visitor: Seat | None, teams: Sequence[object]
) -> Seating:
    variant, characters = state.match.variant, characters_at(state)
    places = [PLACES[variant.players][variant.seat_after(n, -viewer)] for n in variant.seats]
    names = [
        pgettext("seat", "You") if seat == visitor else characters.get(seat.number) or seat.name
        for seat in state.seats
    ]
    faces = _faces_of_people(state) | {n: PORTRAIT_OF[name] for n, name in characters.items()}
    portraits = [faces.get(seat.number, SILHOUETTE) for seat in state.seats]
    sides = variant.sides_from(viewer)
    from_viewer = [state.seats[variant.seat_after(viewer, steps)] for steps in variant.seats]
    you = visitor.number if visitor else None
    side_names = names
    if variant.has_partners:
        side_names = [str(teams[sides.index(side)]) for side in variant.sides]
    return Seating(from_viewer, sides, places, names, portraits, side_names, you)


def _side_named_after(seat: Seat) -> str:
    is_a_pair = seat.match.variant.is_in_pairs
    words = gettext("%(name)s’s pair") if is_a_pair else gettext("%(name)s’s team")
    return words % {"name": seat.name}


def _faces_of_people(state: MatchState) -> dict[int, str]:
    """By seat. Somebody who chose no face is lent another if theirs is already at the table."""
    players = {seat.number: seat.player for seat in state.seats if seat.player}
    faces = {n: p.face for n, p in players.items() if p.portrait != Player.Portrait.UNCHOSEN}
    for number, player in players.items():
        if number not in faces:
            wishes = (player.face, *LENT_FACES)
            faces[number] = next(face for face in wishes if face not in faces.values())
    return faces
