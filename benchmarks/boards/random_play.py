"""Legal ways of playing a challenge, made quickly by moving both seats at random."""

import random
from dataclasses import dataclass
from typing import Self

from games.rules import Game, Hand, Standing, Variant
from games.rules.score import match_score
from games.rules.shuffle import first_leader, shuffled_deck

VARIANT = Variant(Game.BRISCOLA)


@dataclass(frozen=True)
class Played:
    hands: list[tuple[str, int, str]]  # Deck, leader and moves, as they are stored.
    points: list[list[int]]

    @classmethod
    def at_random(cls, seed: str, chance: random.Random, variant: Variant = VARIANT) -> Self:
        played = cls([], [])
        while Standing(VARIANT, played.points).winner is None:
            deck = shuffled_deck(seed, len(played.hands) + 1)
            leader = VARIANT.seat_after(first_leader(seed, 2), len(played.hands))
            hand = Hand.deal(variant, deck, leader)
            while not hand.public.is_over:
                hand = hand.play(chance.choice(hand.view(hand.public.turn).legal))
            played.hands.append((" ".join(deck), leader, " ".join(hand.public.moves)))
            played.points.append(list(hand.public.points))
        return played

    @property
    def score(self) -> int:
        return match_score(Standing(VARIANT, self.points)).total
