"""Whether the analysis is right, and what it costs: `python -m benchmarks.analysis`.

It needs no database, takes about an hour of one core, and exits 1 if a check fails.
"""

import os

# One core, as on the site. NumPy reads these when it is first imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("MKL_NUM_THREADS", "1")
os.environ.setdefault("VECLIB_MAXIMUM_THREADS", "1")

import argparse
import math
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import pairwise

import numpy as np

from games.analysis.decisions import Decision, measure, settle
from games.analysis.hands import WORK_PER_HAND, analyse_hand, decisions_of, survey_samples
from games.analysis.verdicts import STANDARD_ERRORS_IN_95, Grade, Verdict, accuracy, outcome
from games.bots import Level, choose
from games.bots.exact_ending import can_count
from games.rules import PACK, STOCK_GAMES, AnyHand, Card, Game, Variant
from games.rules.shuffle import shuffled_deck
from games.rules.variant import TABLE_SIZES

Modes = tuple[Variant, ...]


def both_games(*sizes: int) -> Modes:
    return tuple(Variant(game, players) for players in sizes for game in STOCK_GAMES)


MODES = both_games(2, 4)
CHIAMATA = (Variant.chiamata(),)
STRONGEST_FIRST = ["hard", "medium", "easy", "random"]
# Late positions are judged more often: they cost less, and fill the outer tenths.
ODDS_OF_FIRST, ODDS_OF_LAST = 0.04, 0.28
WORK_FOR_LUCK = 25_000  # Fewer samples add noise to the luck, but cannot move its mean.
MOST_CALIBRATION_ERROR = 6  # In any tenth.
MOST_WITHOUT_TEAMS = 10  # Three and chiamata overrate a good position.
MOST_SECONDS = 15
MOST_SECONDS_FOR_FIVE = 25  # With a person in every seat of chiamata.


@cache
def played(level: str, number: int, seed: int, modes: Modes = MODES) -> list[AnyHand]:
    """A hand of `level` on side 0 against Hard. Modes take turns, and so do leaders."""
    variant, rng = modes[number % len(modes)], np.random.default_rng([seed, number])
    deck = shuffled_deck(f"analysis {seed}", number, variant.pack)
    positions = [variant.deal(deck, leader=number // len(modes) % variant.players)]
    while not (hand := positions[-1]).public.is_over:
        view = hand.view(hand.public.turn)
        name = "hard" if variant.side_of(view.seat) else level
        if name == "random":
            positions.append(hand.play(view.legal[rng.integers(len(view.legal))]))
        else:
            positions.append(hand.play(choose(view, Level(name), seed + number)))
    return positions


def mean_and_margin(values: Sequence[float]) -> tuple[float, float]:
    error = float(np.std(values, ddof=1)) / math.sqrt(len(values))
    return float(np.mean(values)), STANDARD_ERRORS_IN_95 * error


def some_decisions(
    positions: list[AnyHand], rng: np.random.Generator
) -> Iterator[tuple[Decision, int]]:
    """A few whose answer is not known exactly, each with the samples that a survey gets.

    Each is drawn on its own, so that how the hand went on has no say in it.
    """
    decisions = decisions_of(positions)
    for decision in decisions:
        odds = np.interp(decision.cards_left, [0, len(PACK)], [ODDS_OF_LAST, ODDS_OF_FIRST])
        if decision.needs_sampling and rng.random() < odds:
            yield decision, survey_samples(decisions, {decision.view.seat}, WORK_PER_HAND)


def calibration(
    hands: int, seed: int, modes: Modes = MODES, most: float = MOST_CALIBRATION_ERROR
) -> bool:
    """The survey's samples alone: the review adds more, so its chances are less noisy."""
    rng, rows = np.random.default_rng(seed), []
    for number in range(hands):
        positions = played("hard", number, seed, modes)
        public = positions[-1].public
        for decision, samples in some_decisions(positions, rng):
            side = public.variant.side_of(decision.view.seat)
            result = outcome(public.variant, public.result, side)
            rows.append((number, measure(decision, [], samples, rng).chance, result))
    numbers, chances, results = np.array(rows).T
    print(f"{hands} hands between Hard players, {len(rows)} undecided positions\n")
    print("| tenth | positions | predicted | real | difference |\n|---|---|---|---|---|")
    worst = 0.0
    # Chiamata's tenths are of the positions, since its game points have no fixed range.
    edges = (
        np.percentile(chances, range(0, 101, 10)) if modes == CHIAMATA else np.arange(0, 101, 10)
    )
    for tenth, (low, high) in enumerate(pairwise(edges)):
        inside = np.digitize(chances, edges[1:-1]) == tenth
        errors = results[inside] - chances[inside]
        # Positions of one hand share its result, so the interval goes by hands.
        by_hand = np.bincount(numbers[inside].astype(int), errors - errors.mean())
        margin = STANDARD_ERRORS_IN_95 * np.linalg.norm(by_hand) / len(errors)
        worst = max(worst, abs(errors.mean()))
        print(
            f"| {low:.0f} to {high:.0f} | {len(errors)} | {chances[inside].mean():.1f} "
            f"| {results[inside].mean():.1f} | {errors.mean():+.1f} ±{margin:.1f} |"
        )
    return worst <= most


def noise(hands: int, seed: int) -> bool:
    """Two measurements of one loss should differ by no more than their stated noise allows."""
    rng, scores = np.random.default_rng(seed), []
    for number in range(hands):
        for decision, samples in some_decisions(played("easy", number, seed), rng):
            if rivals := [move for move in decision.view.legal if move != decision.played][:1]:
                first, second = (measure(decision, rivals, samples, rng) for _ in range(2))
                gap = first.losses[rivals[0]] + -second.losses[rivals[0]]
                scores += [gap.mean / gap.noise] if gap.noise else []
    spread = math.sqrt(np.mean(np.square(scores)))
    print(f"{len(scores)} losses measured twice: real noise is {spread:.2f} of that stated")
    return spread <= 1 + STANDARD_ERRORS_IN_95 / math.sqrt(2 * len(scores))


def accuracy_order(hands: int, seed: int) -> bool:
    print(f"{hands} hands each against Hard, on the same deals\n")
    print("| player | accuracy | 95% interval | errors called per hand |\n|---|---|---|---|")
    rng, scores = np.random.default_rng(seed), []

    def score(verdicts: Sequence[Sequence[Verdict]]) -> float:
        return accuracy(verdict for hand in verdicts for verdict in hand) or 0

    for level in STRONGEST_FIRST:
        judged = [analyse_hand(played(level, n, seed), {0}, n).verdicts for n in range(hands)]
        redrawn = [score([judged[n] for n in row]) for row in rng.integers(0, hands, (500, hands))]
        low, high = np.percentile(redrawn, [2.5, 97.5])
        errors = sum(verdict.grade != Grade.SOUND for hand in judged for verdict in hand) / hands
        scores.append(score(judged))
        print(f"| {level} | {scores[-1]:.1f} | {low:.1f}–{high:.1f} | {errors:.2f} |")
    return all(stronger > weaker for stronger, weaker in pairwise(scores))


def luck(hands: int, seed: int) -> bool:
    """Each level has deals of its own, so that the pooled interval is of independent hands."""
    print("| against Hard | hands | result | play | luck |\n|---|---|---|---|---|")
    pooled = []
    for place, level in enumerate(STRONGEST_FIRST):
        deals = [played(level, number, seed + place) for number in range(hands)]
        splits = [
            analyse_hand(each, (), n, work=WORK_FOR_LUCK).split(each[0].public.variant, 0)
            for n, each in enumerate(deals)
        ]
        rows = [(split.result, split.play.mean, split.luck.mean) for split in splits]
        _print_luck(level, rows)
        pooled += rows
    mean, margin = _print_luck("all", pooled)
    return abs(mean) <= margin


def _print_luck(name: str, rows: Sequence[tuple[float, float, float]]) -> tuple[float, float]:
    columns = [mean_and_margin(column) for column in zip(*rows, strict=True)]
    cells = " | ".join(f"{mean:+.1f} ±{margin:.1f}" for mean, margin in columns)
    print(f"| {name} | {len(rows)} | {cells} |")
    return columns[-1]


def best_points(hand: AnyHand, side: int) -> int:
    """Plain minimax on the rule book, with every card in sight."""
    if hand.public.is_over:
        return hand.public.points[side]
    pick = max if hand.public.variant.side_of(hand.public.turn) == side else min
    return pick(best_points(hand.play(card), side) for card in hand.held[hand.public.turn])


def agrees_with_minimax(position: AnyHand, decision: Decision) -> bool:
    side, verdict = decision.view.seat, settle(decision)
    points = {card: best_points(position.play(card), side) for card in decision.view.hand}
    best, got = max(points.values()), points[Card(decision.played)]
    loss = 50 * int(np.sign(best - 60) - np.sign(got - 60))
    return (
        (verdict.loss.mean, verdict.loss.noise, verdict.points_lost) == (loss, 0, best - got)
        and verdict.chance == 50 + 50 * np.sign(got - 60)
        and points[Card(verdict.better or decision.played)] == best
        and (verdict.grade != Grade.SOUND) == (loss > 0)
    )


def endings(hands: int, seed: int) -> bool:
    two_handed = [n for n in range(2 * hands) if MODES[n % len(MODES)].players == 2]
    agreed, errors = [], 0
    for number in two_handed:
        positions = played("random", number, seed)
        for position, decision in zip(positions, decisions_of(positions), strict=False):
            if can_count(decision.view):
                agreed.append(agrees_with_minimax(position, decision))
                errors += settle(decision).points_lost > 0
    print(f"{sum(agreed)} of {len(agreed)} verdicts equal minimax; {errors} moves lost points")
    return all(agreed)


def cost(matches: int, seed: int) -> bool:
    print("| table | people | CPU seconds, slowest of its three-hand matches |\n|---|---|---|")
    holds = True
    tables = [Variant(Game.BRISCA, players) for players in TABLE_SIZES] + [Variant.chiamata()]
    for variant, people in ((each, seats) for each in tables for seats in ([0], each.seats)):
        seconds = []
        for match in range(matches):
            hands = [played("easy", 3 * match + hand, seed, (variant,)) for hand in range(3)]
            start = time.process_time()
            for positions in hands:
                analyse_hand(positions, people, seed)
            seconds.append(time.process_time() - start)
        holds &= max(seconds) <= (MOST_SECONDS_FOR_FIVE if len(people) == 5 else MOST_SECONDS)
        print(f"| {variant.players} seats | {len(people)} | {max(seconds):.1f} |")
    return holds


# Each with its number of hands, or of matches.
CHECKS: dict[str, tuple[Callable[[int, int], bool], int]] = {
    "calibration": (calibration, 2000),
    "three": (partial(calibration, modes=both_games(3), most=MOST_WITHOUT_TEAMS), 2000),
    "six": (partial(calibration, modes=both_games(6)), 2000),
    "chiamata": (partial(calibration, modes=CHIAMATA, most=MOST_WITHOUT_TEAMS), 2000),
    "accuracy": (accuracy_order, 32),
    "luck": (luck, 200),
    "noise": (noise, 80),
    "endings": (endings, 250),
    "cost": (cost, 2),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=CHECKS, nargs="+", default=list(CHECKS))
    parser.add_argument("--seed", type=int, default=1)
    arguments, failures = parser.parse_args(), 0
    for name in arguments.only:
        (check, size), start = CHECKS[name], time.process_time()
        print(f"## {name}\n")
        passed = check(size, arguments.seed)
        failures += not passed
        seconds = time.process_time() - start
        print(f"\n{'Passed' if passed else 'FAILED'}, in {seconds:.0f} s\n", flush=True)
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
