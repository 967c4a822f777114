"""Exits with 1 if the estimate is off, unfair, unsteady or costly, or its interval is untrue."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import sys

import numpy as np

from benchmarks.skill.accuracy import is_accurate, trials_of
from benchmarks.skill.hard import is_known_and_cheap
from benchmarks.skill.kinds import kinds
from games.skill.fitted import TABLE_SIZES


def holds_at(seats: int) -> bool:
    print(f"\nAt a table for {seats}", flush=True)
    rng = np.random.default_rng(seats)
    by_kind = {name: trials_of(player, seats, rng) for name, player in kinds(seats).items()}
    return is_accurate(by_kind) & is_known_and_cheap(seats)


def main() -> int:
    held = [holds_at(seats) for seats in TABLE_SIZES]
    print("\nEvery limit holds." if all(held) else "\nA limit does not hold.")
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
