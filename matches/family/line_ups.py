"""Who played with whom, whatever the game, the seats and the computers among them."""

from collections.abc import Iterable, Mapping
from itertools import chain
from typing import TypeAlias

from matches.models import Seat

Side: TypeAlias = tuple[int, ...]  # The ids of its people, in order.


def sides_of(seats: Iterable[Seat]) -> dict[Side, list[Seat]]:
    """Those that have people. There are none if anybody has since been erased."""
    by_number: dict[int, dict[int, Seat]] = {}
    for seat in seats:
        if seat.player_id is not None:
            by_number.setdefault(seat.side, {})[seat.player_id] = seat
        elif seat.is_person:
            return {}
    return {tuple(sorted(side)): list(side.values()) for side in by_number.values()}


def people_key(sides: Iterable[Side]) -> str:
    """
    >>> people_key([(3, 20), (7,)])
    '3 7 20'
    """
    return " ".join(map(str, sorted(chain(*sides))))


def line_up_key(sides: Iterable[Side]) -> str:
    """
    >>> line_up_key([(7,), (3, 20)])
    '3+20 7'
    """
    return " ".join("+".join(map(str, side)) for side in sorted(sides))


def wins_by_side(line_up: str, wins: Iterable[int]) -> Mapping[Side, int]:
    """
    >>> wins_by_side("3+20 7", [5, 2])
    {(3, 20): 5, (7,): 2}
    """
    sides = (tuple(map(int, side.split("+"))) for side in line_up.split())
    return dict(zip(sides, wins, strict=True))
