"""What can be said of a finished hand from its tricks alone."""

from typing import NamedTuple

from games.bots.bitboards import HEAVY
from games.rules import AnyPublic, Trick


class Decider(NamedTuple):
    number: int  # From 1.
    trick: Trick


class Haul(NamedTuple):
    trumps_played: int
    heavy_taken: int  # Aces and threes.


def deciding_trick(public: AnyPublic) -> Decider | None:
    """The one after which a side could no longer be caught. A tie has none."""
    points = [0 for _ in public.variant.sides]
    for number, trick in enumerate(public.tricks, start=1):
        points[public.variant.side_of(trick.winner)] += trick.points
        if public.is_decided_by(points):
            return Decider(number, trick)
    return None


def haul_of(public: AnyPublic, side: int) -> Haul:
    variant, trumps, heavy = public.variant, 0, 0
    for trick in public.tricks:
        for steps, card in enumerate(trick.cards):
            is_own = variant.side_of(variant.seat_after(trick.leader, steps)) == side
            trumps += is_own and card.suit == public.trump
            heavy += variant.side_of(trick.winner) == side and card.points >= HEAVY
    return Haul(trumps, heavy)
