"""What a move costs at each level, on the positions of Hard's own play.

    python -m benchmarks.thinking_time

It takes under a minute on one core, and exits with 1 if Hard is over its budget.
"""

import os

# As in the site's own processes, and before NumPy reads it.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import statistics
import sys
import time
from collections import defaultdict
from typing import Final

from games.bots import Level, choose
from games.bots.arena import duel
from games.rules import Game, Move, Variant, View
from games.rules.variant import TABLE_SIZES

DEALS: Final = 40
MEDIAN_BUDGET_MS: Final = 2
P99_BUDGET_MS: Final = 40


def milliseconds_by_level(variant: Variant) -> dict[Level, list[float]]:
    spent = defaultdict(list)

    def every_level(view: View) -> Move:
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
    for variant in (Variant(game, players) for players in TABLE_SIZES for game in Game):
        for level, spent in milliseconds_by_level(variant).items():
            median, p99 = statistics.median(spent), statistics.quantiles(spent, n=100)[-1]
            figures = (median, statistics.fmean(spent), p99, max(spent))
            row = f"{variant.game} {variant.players} {level}"
            print(f"{row:<20}" + "".join(f"{figure:8.2f}" for figure in figures))
            within_budget &= median <= MEDIAN_BUDGET_MS and p99 <= P99_BUDGET_MS
    return 0 if within_budget else 1


if __name__ == "__main__":
    sys.exit(main())
