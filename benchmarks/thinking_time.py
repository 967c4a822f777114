"""What a move costs at each level, on the positions of Hard's own play.

    python -m benchmarks.thinking_time

It takes about two minutes on one core, and exits with 1 if Hard is over a budget.
"""

import os

# As in the site's own processes, and before NumPy reads it.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import statistics
import sys
import time
from collections import defaultdict
from operator import truediv
from typing import Final

from games.bots import Level, choose
from games.bots.arena import duel
from games.rules import STOCK_GAMES, AnyMove, AnyView, Variant
from games.rules.variant import PAIRS, TABLE_SIZES

DEALS: Final = 40
MEDIAN_BUDGET_MS: Final = 2
P99_BUDGET_MS: Final = 60
MOST_BESIDE_PAIRS: Final = 1.5  # At three, five and six, for the median and for p99.


def milliseconds_by_level(variant: Variant) -> dict[Level, list[float]]:
    spent = defaultdict(list)

    def every_level(view: AnyView) -> AnyMove:
        moves = {}
        for level in Level:
            started = time.perf_counter()
            moves[level] = choose(view, level)
            spent[level].append(1000 * (time.perf_counter() - started))
        return moves[Level.HARD]

    duel(variant, [every_level] * variant.players, DEALS, seed=0)
    return spent


def main() -> int:
    within_budget = True
    print(f"{'milliseconds':<20}{'median':>8}{'mean':>8}{'p99':>8}{'most':>8}")
    hards = {}
    for variant in (
        *(Variant(game, n) for n in TABLE_SIZES for game in STOCK_GAMES),
        Variant.chiamata(),
    ):
        for level, spent in milliseconds_by_level(variant).items():
            median, p99 = statistics.median(spent), statistics.quantiles(spent, n=100)[-1]
            figures = (median, statistics.fmean(spent), p99, max(spent))
            row = f"{variant.game} {variant.players} {level}"
            print(f"{row:<20}" + "".join(f"{figure:8.2f}" for figure in figures))
            within_budget &= median <= MEDIAN_BUDGET_MS and p99 <= P99_BUDGET_MS
        hards[variant] = median, p99
    print(f"\n{'Hard, beside pairs':<20}{'median':>8}{'p99':>8}")
    for variant, costs in hards.items():
        if variant.players not in (2, PAIRS):
            ratios = list(map(truediv, costs, hards[Variant(variant.game.family, PAIRS)]))
            print(f"{f'{variant.game} {variant.players}':<20}{ratios[0]:8.2f}{ratios[1]:8.2f}")
            within_budget &= max(ratios) <= MOST_BESIDE_PAIRS
    return 0 if within_budget else 1


if __name__ == "__main__":
    sys.exit(main())
