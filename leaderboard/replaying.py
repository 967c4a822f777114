"""Working out an attempt's result from its moves alone, trusting no stored total."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from typing import NamedTuple

from games.analysis.foresight import Foresight, foresight_in
from games.rules import Hand, Standing, Variant, parse_move
from games.rules.shuffle import first_leader, shuffled_deck
from leaderboard.models import Challenge

StoredMoves = tuple[str, int, str]  # A hand's deck, leader and moves, as they are stored.


class ReplayError(Exception):
    """The stored hands are not a way of playing this challenge."""


class Replayed(NamedTuple):
    standing: Standing
    foresight: Foresight


def replay(challenge: Challenge, hands: Iterable[StoredMoves]) -> Replayed:
    """The last hand may be unfinished. It then scores nothing, but its draws count.

    Left out, they would make an honest player who resigns after bad draws look too lucky.
    """
    variant, draws = challenge.contest.variant, []
    points: list[tuple[int, ...]] = []
    for number, (deck, leader, moves) in enumerate(hands, start=1):
        if len(points) != number - 1 or Standing(variant, points).winner is not None:
            raise ReplayError(f"hand {number} should not have been dealt")
        own_deck, own_leader, dealt = _deal(variant, challenge.seed, number)
        if (deck, leader) != (own_deck, own_leader):
            raise ReplayError(f"hand {number} is not the day's deal")
        public = reduce(Hand.play, map(parse_move, moves.split()), dealt).public
        draws.append(foresight_in(dealt, public))
        if public.is_over:
            points.append(public.points)
    if not draws:
        raise ReplayError("it has no hands")
    return Replayed(Standing(variant, points), Foresight.total(draws))


@lru_cache(maxsize=16)
def _deal(variant: Variant, seed: str, number: int) -> tuple[str, int, Hand]:
    deck = shuffled_deck(seed, number)
    leader = variant.seat_after(first_leader(seed, variant.players), number - 1)
    return " ".join(deck), leader, Hand.deal(variant, deck, leader)
