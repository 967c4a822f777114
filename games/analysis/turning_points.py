"""What can be said of a finished hand from its tricks alone."""

from typing import NamedTuple

from games.bots.bitboards import HEAVY
from games.rules import Public, Trick, hand_winner


class Decider(NamedTuple):
    number: int  # From 1.
    trick: Trick


class Haul(NamedTuple):
    trumps_played: int
    heavy_taken: int  # Aces and threes.


def deciding_trick(public: Public) -> Decider | None:
    """The one that took a side past 60. A tie has none."""
    points = [0 for _ in public.variant.sides]
    for number, trick in enumerate(public.tricks, start=1):
        points[public.variant.side_of(trick.winner)] += trick.points
        if hand_winner(points) is not None:
            return Decider(number, trick)
    return None


def haul_of(public: Public, side: int) -> Haul:
    variant, trumps, heavy = public.variant, 0, 0
    for trick in public.tricks:
        for steps, card in enumerate(trick.cards):
            is_own = variant.side_of(variant.seat_after(trick.leader, steps)) == side
            trumps += is_own and card.suit == public.trump
            heavy += variant.side_of(trick.winner) == side and card.points >= HEAVY
    return Haul(trumps, heavy)
