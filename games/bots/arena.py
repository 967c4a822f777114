"""Matches between players on paired deals, refereed by the rule book."""

import statistics
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Final

from games.rules import Hand, Move, Variant, View, hand_winner
from games.rules.shuffle import shuffled_deck

Player = Callable[[View], Move]

_Z_95: Final = 1.96


@dataclass(frozen=True, slots=True)
class DuelResult:
    hands: int
    score: float  # The percentage of hands won, a tie counting half.
    interval: float  # Half the width of the score's 95% interval.
    points: float  # The mean card points of a hand.


def play_hand(hand: Hand, players: Sequence[Player]) -> Hand:
    """The hand played to its end, with a player for each seat."""
    while not hand.public.is_over:
        seat = hand.public.turn
        hand = hand.play(players[seat](hand.view(seat)))
    return hand


def duel(variant: Variant, players: Sequence[Player], deals: int, seed: int) -> DuelResult:
    """The result of side 0. Each deal is played twice, with the sides exchanged."""
    pairs = list(_paired_points(variant, players, deals, seed))
    shares = [statistics.fmean(map(_share, pair)) for pair in pairs]
    return DuelResult(
        hands=len(variant.sides) * deals,
        score=100 * statistics.fmean(shares),
        interval=100 * _Z_95 * statistics.stdev(shares) / deals**0.5,
        points=statistics.fmean(points[0] for pair in pairs for points in pair),
    )


def _paired_points(
    variant: Variant, players: Sequence[Player], deals: int, seed: int
) -> Iterator[list[tuple[int, ...]]]:
    leaders = [variant.seats_of(side)[0] for side in variant.sides]
    for number in range(deals):
        deck = shuffled_deck(f"arena {seed}", number)
        hands = (Hand.deal(variant, deck, leader) for leader in leaders)
        yield [play_hand(hand, players).public.points for hand in hands]


def _share(points: Sequence[int]) -> float:
    winner = hand_winner(points)
    return 0.5 if winner is None else float(winner == 0)
