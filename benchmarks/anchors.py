"""How often Easy and Hard win a match against Medium. Exits with 1 if an anchor is clearly off."""

import os
import sys
from functools import partial
from math import sqrt

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from games.bots import Level, choose
from games.bots.arena import play_hand
from games.rules import Hand, Standing, Variant
from games.rules.shuffle import bot_seed, first_leader, shuffled_deck
from ratings.anchors import WINS_AGAINST_MEDIUM, anchor

MATCHES = {Level.EASY: 3000, Level.HARD: 1500}
CLEARLY_OFF = 3  # In standard errors: at 2, one of eight sound rows would fail every third time.


def beats_medium(variant: Variant, level: Level, number: int) -> bool:
    seed = f"anchors {variant.game} {variant.players} {level} {number}"
    levels = [Level.MEDIUM if variant.side_of(seat) else level for seat in variant.seats]
    points: list[tuple[int, ...]] = []
    while (winner := Standing(variant, points).winner) is None:
        leader = variant.seat_after(first_leader(seed, variant.players), len(points))
        hand = Hand.deal(variant, shuffled_deck(seed, len(points)), leader)
        players = [partial(choose, level=each, seed=bot_seed(seed, len(points))) for each in levels]
        points.append(play_hand(hand, players).public.points)
    return winner == 0


def main() -> int:
    is_met = True
    for level, matches in MATCHES.items():
        for (game, players), shipped in WINS_AGAINST_MEDIUM.items():
            variant = Variant(game, players)
            won = sum(beats_medium(variant, level, number) for number in range(matches)) / matches
            error = sqrt(won * (1 - won) / matches)
            print(
                f"{game:8} {players} players, {level}: wins {won:.1%} ±{1.96 * error:.1%};",
                f"shipped {shipped[level]:.1%}, {anchor(game, players, level).points:.0f} points",
                flush=True,
            )
            is_met &= abs(won - shipped[level]) <= CLEARLY_OFF * error
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
