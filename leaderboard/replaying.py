"""Working out an attempt's result from its moves alone, trusting no stored total."""

from collections.abc import Iterable
from functools import lru_cache, reduce

from games.rules import Hand, Standing, parse_move
from games.rules.shuffle import first_leader, shuffled_deck
from leaderboard.models.days import VARIANT

StoredMoves = tuple[str, int, str]  # A hand's deck, leader and moves, as they are stored.


class ReplayError(Exception):
    """The stored hands are not a way of playing this challenge."""


def replay(seed: str, hands: Iterable[StoredMoves]) -> Standing:
    """The standing after these hands. The last may be unfinished, and then counts for nothing."""
    points: list[tuple[int, ...]] = []
    number = 0
    for number, (deck, leader, moves) in enumerate(hands, start=1):
        if len(points) != number - 1 or Standing(VARIANT, points).winner is not None:
            raise ReplayError(f"hand {number} should not have been dealt")
        own_deck, own_leader, dealt = _deal(seed, number)
        if (deck, leader) != (own_deck, own_leader):
            raise ReplayError(f"hand {number} is not the day's deal")
        public = reduce(Hand.play, map(parse_move, moves.split()), dealt).public
        if public.is_over:
            points.append(public.points)
    if not number:
        raise ReplayError("it has no hands")
    return Standing(VARIANT, points)


@lru_cache(maxsize=16)
def _deal(seed: str, number: int) -> tuple[str, int, Hand]:
    deck = shuffled_deck(seed, number)
    leader = VARIANT.seat_after(first_leader(seed, VARIANT.players), number - 1)
    return " ".join(deck), leader, Hand.deal(VARIANT, deck, leader)
