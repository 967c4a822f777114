"""Exits with 1 if an honest player is hidden, or too few previewers are."""

import statistics
import sys
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from math import ceil

import numpy as np

from benchmarks.foresight import players
from games.analysis.foresight import BEYOND_CHANCE, Foresight, foresight_in, recent
from games.rules import Game, Hand, Standing, Variant
from games.rules.score import match_score

DAYS, SHARE_TO_CATCH = 30, 0.9
HOPELESS = 30  # The points behind at which a quitter resigns.


@dataclass(frozen=True)
class Kind:
    name: str
    strategy: players.Strategy
    count: int
    attempts_a_day: int = 1
    quits: bool = False
    caught_within: int = 12  # The attempts in which nine previewers in ten must be hidden.


HONEST = [
    Kind("plays as Easy", players.EASY, 2500),
    Kind("plays as Medium", players.MEDIUM, 3000),
    Kind("Medium, and resigns when far behind", players.MEDIUM, 2000, quits=True),
    Kind("Medium, six attempts a day", players.MEDIUM, 500, attempts_a_day=6),
    Kind("plays as Hard, without its search", players.STRONG, 2000),
]
PREVIEWERS = [
    Kind("looks one trick ahead", players.previewer(lines=1), 1000, caught_within=18),
    Kind("keeps the 6 best lines", players.previewer(lines=6), 1000),
    Kind("keeps the 40 best lines", players.previewer(lines=40), 300),
]


def attempts_of(kind: Kind, rng: np.random.Generator) -> Iterator[tuple[int, Foresight]]:
    """Each one's score and foresight."""
    variant = Variant(Game.BRISCOLA)
    led_by = [players.hands_of(kind.strategy, leader, rng) for leader in variant.seats]
    while True:
        points: list[tuple[int, ...]] = []
        parts, leader = [], int(rng.integers(2))
        while Standing(variant, points).winner is None:
            positions = next(led_by[variant.seat_after(leader, len(points))])
            last = next(filter(is_hopeless, positions if kind.quits else ()), positions[-1])
            parts.append(foresight_in(positions[0], last.public))
            if not last.public.is_over:
                break
            points.append(last.public.points)
        yield match_score(Standing(variant, points)).total, Foresight.total(parts)


def is_hopeless(hand: Hand) -> bool:
    ours, theirs = hand.public.points
    return theirs - ours >= HOPELESS


def days_to_hide(kind: Kind, rng: np.random.Generator) -> list[int]:
    """Of each player who is hidden within the month. As in settling, z is looked at once a day."""
    attempts = attempts_of(kind, rng)
    scores, singly, peaks, hidden_on = [], [], [], []
    for _ in range(kind.count):
        window: list[Foresight] = []
        for day in range(1, DAYS + 1):
            for score, foresight in islice(attempts, kind.attempts_a_day):
                window = recent([*window, foresight])
                scores.append(score)
                singly.append(foresight.z)
            peaks.append(Foresight.total(window).z)
            if peaks[-1] >= BEYOND_CHANCE:
                hidden_on.append(day)
                break
    print(
        f"{kind.name}: {kind.count:,} players, mean score {statistics.fmean(scores):.0f}, "
        f"z {statistics.fmean(singly):+.2f} a match and {max(peaks):.2f} at most, "
        f"{len(hidden_on)} hidden in {DAYS} days",
        flush=True,
    )
    return sorted(hidden_on)


def is_caught_in_time(kind: Kind, rng: np.random.Generator) -> bool:
    hidden_on = days_to_hide(kind, rng)
    share = bisect_right(hidden_on, kind.caught_within) / kind.count
    enough = ceil(SHARE_TO_CATCH * kind.count)
    needed = hidden_on[enough - 1] if len(hidden_on) >= enough else f"over {DAYS}"
    print(f"  {share:.1%} within {kind.caught_within} attempts; {SHARE_TO_CATCH:.0%} in {needed}")
    return share >= SHARE_TO_CATCH


def main() -> int:
    rng = np.random.default_rng(1)
    print("Previewers")
    caught = [is_caught_in_time(kind, rng) for kind in PREVIEWERS]
    print("\nHonest players")
    wronged = [days_to_hide(kind, rng) for kind in HONEST]
    is_met = all(caught) and not any(wronged)
    print("\nEvery limit holds." if is_met else "\nA limit does not hold.")
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
