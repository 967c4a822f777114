"""Matches between players on the same deals, refereed by the rule book."""

import statistics
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Final, TypeVar, cast

from games.bots.either_kind import score_of
from games.rules import AnyHand, AnyMove, AnyPublic, AnyView, Variant
from games.rules.shuffle import shuffled_deck

Player = Callable[[AnyView], AnyMove]
HandT = TypeVar("HandT", bound=AnyHand)

_Z_95: Final = 1.96


@dataclass(frozen=True, slots=True)
class DuelResult:
    hands: int
    score: float  # The percentage of hands won, a tie being shared; or game points a hand.
    interval: float  # Half the width of the score's 95% interval.
    points: float  # The mean card points of a hand.


def play_hand(hand: HandT, players: Sequence[Player]) -> HandT:
    """The hand played to its end, with a player for each seat."""
    while not hand.public.is_over:
        seat = hand.public.turn
        hand = cast(HandT, hand.play(players[seat](hand.view(seat))))
    return hand


def duel(variant: Variant, players: Sequence[Player], deals: int, seed: int) -> DuelResult:
    """The result of side 0. Each deal is played once with every side leading."""
    rounds = list(_rounds(variant, players, deals, seed))
    scores = [statistics.fmean(map(score_of, hands)) for hands in rounds]
    return DuelResult(
        hands=len(variant.sides) * deals,
        score=statistics.fmean(scores),
        interval=_Z_95 * statistics.stdev(scores) / deals**0.5,
        points=statistics.fmean(public.points[0] for hands in rounds for public in hands),
    )


def _rounds(
    variant: Variant, players: Sequence[Player], deals: int, seed: int
) -> Iterator[list[AnyPublic]]:
    for number in range(deals):
        deck = shuffled_deck(f"arena {seed}", number, variant.pack)
        yield [play_hand(variant.deal(deck, leader), players).public for leader in variant.sides]
