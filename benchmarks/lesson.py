"""Whether Easy can be beaten by somebody who knows only the lesson. Exits with 1 if not."""

import random
import sys
from functools import partial
from math import sqrt

from games.bots import Level, choose
from games.bots.arena import Player, play_hand
from games.bots.bitboards import HEAVY
from games.rules import STOCK_GAMES, SWAP, Hand, Move, Standing, Variant, View, beats
from games.rules.shuffle import first_leader, shuffled_deck

MATCHES = 2000
SLIPS = (0, 0.25, 1)  # The share of cards that the pupil plays at random.


def as_taught(view: View) -> Move:
    """Each rule is a step of the lesson. It remembers no card and looks at no later trick."""
    public, trump = view.public, view.public.trump
    if SWAP in view.legal:
        return SWAP
    cheapest = min(view.hand, key=lambda c: (c.points >= HEAVY, c.suit == trump, c.strength))
    if not public.trick:
        return cheapest
    (led,) = public.trick
    winners = sorted((c for c in view.hand if beats(c, led, trump)), key=lambda c: c.strength)
    in_suit = [card for card in winners if card.suit != trump]
    if in_suit and led.points + in_suit[-1].points:
        return in_suit[-1]
    return winners[0] if winners and led.points >= HEAVY else cheapest


def slipping(share: float, chance: random.Random, view: View) -> Move:
    return chance.choice(view.hand) if chance.random() < share else as_taught(view)


def wins_a_match(variant: Variant, pupil: Player, number: int) -> bool:
    seed, easy = f"lesson {number}", partial(choose, level=Level.EASY, seed=number)
    points: list[tuple[int, ...]] = []
    while (winner := Standing(variant, points).winner) is None:
        leader = variant.seat_after(first_leader(seed, variant.players), len(points))
        hand = Hand.deal(variant, shuffled_deck(seed, len(points)), leader)
        points.append(play_hand(hand, [pupil, easy]).public.points)
    return winner == 0


def main() -> int:
    is_met = True
    for game in STOCK_GAMES:
        for share in SLIPS:
            pupil = partial(slipping, share, random.Random(1))
            won = sum(wins_a_match(Variant(game), pupil, n) for n in range(MATCHES)) / MATCHES
            interval = 1.96 * sqrt(won * (1 - won) / MATCHES)
            print(f"{game:8} {share:4.0%} at random: wins {won:.1%} ±{interval:.1%}", flush=True)
            is_met &= share > 0 or won - interval > 0.5
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
