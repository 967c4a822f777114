"""What a variant says of sides and partners, for arrays of seats.

The answers hold whichever seat is counted as 0, so places in a trick may stand for seats.
"""

from collections.abc import Callable
from functools import cache

import numpy as np

from games.bots.bitboards import Bools, Ints
from games.rules import Variant


def same_side(variant: Variant, seats: Ints, others: Ints | int) -> Bools:
    found: Bools = _by_pair_of_seats(variant, Variant.same_side)[seats, others]
    return found


def are_partners(variant: Variant, seats: Ints, others: Ints | int) -> Bools:
    found: Bools = _by_pair_of_seats(variant, Variant.are_partners)[seats, others]
    return found


@cache
def _by_pair_of_seats(variant: Variant, rule: Callable[[Variant, int, int], bool]) -> Bools:
    seats = variant.seats
    return np.array([[rule(variant, seat, other) for other in seats] for seat in seats])
