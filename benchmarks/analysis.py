"""Whether the analysis is right, and what it costs: `python -m benchmarks.analysis`.

It needs no database, takes about half an hour of one core, and exits 1 if a check fails.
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
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from benchmarks.true_deals import played_by_the_policy, with_its_own_stock, with_other_stocks
from games.analysis.convoys import played_in_convoys
from games.analysis.decisions import Decision, Samples, measure, settle, win_chances
from games.analysis.hands import (
    SHARE_OF_SURVEY,
    WORK_PER_HAND,
    analyse_hand,
    decisions_of,
    survey_samples,
)
from games.analysis.verdicts import STANDARD_ERRORS_IN_95, Grade, Verdict, accuracy, outcome
from games.bots import Level, choose
from games.bots.exact_ending import can_count
from games.bots.learned.playouts import Opening, opening_of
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
HANDS_AT_ONCE = 250
STOCKS_FOR_THE_TRUTH = 12
SAMPLES_FOR_A_THIRD = 8  # Enough to tell a good position from a bad one.
MOST_CALIBRATION_ERROR = 5  # In any tenth.
MOST_SECONDS = 10


class Case(NamedTuple):
    """A decision whose answer is not known exactly, with what its player could not see."""

    number: int  # Of its hand.
    position: AnyHand
    decision: Decision
    samples: int  # About the fewest that the review gives it, with a person in every seat.
    result: float

    def opening(self, samples: int, rng: np.random.Generator) -> Opening:
        return opening_of(self.decision.view, [self.decision.played], samples, rng)


def dealt(number: int, seed: int, modes: Modes) -> AnyHand:
    """Modes take turns, and so do leaders."""
    variant = modes[number % len(modes)]
    deck = shuffled_deck(f"analysis {seed}", number, variant.pack)
    return variant.deal(deck, leader=number // len(modes) % variant.players)


@cache
def played(level: str, number: int, seed: int, modes: Modes = MODES) -> list[AnyHand]:
    """A hand of `level` on side 0 against Hard."""
    positions, rng = [dealt(number, seed, modes)], np.random.default_rng([seed, number])
    while not (hand := positions[-1]).public.is_over:
        view = hand.view(hand.public.turn)
        name = "hard" if view.public.variant.side_of(view.seat) else level
        if name == "random":
            positions.append(hand.play(view.legal[rng.integers(len(view.legal))]))
        else:
            positions.append(hand.play(choose(view, Level(name), seed + number)))
    return positions


def mean_and_margin(values: Sequence[float]) -> tuple[float, float]:
    error = float(np.std(values, ddof=1)) / math.sqrt(len(values))
    return float(np.mean(values)), STANDARD_ERRORS_IN_95 * error


def cases_in(number: int, positions: list[AnyHand]) -> Iterator[Case]:
    decisions, public = decisions_of(positions), positions[-1].public
    samples = survey_samples(decisions, public.variant.seats, int(WORK_PER_HAND / SHARE_OF_SURVEY))
    for position, decision in zip(positions, decisions, strict=False):
        if decision.needs_sampling:
            side = public.variant.side_of(decision.view.seat)
            result = outcome(public.variant, public.result, side)
            yield Case(number, position, decision, samples, result)


def some_of(cases: Iterable[Case], rng: np.random.Generator) -> Iterator[Case]:
    """Each is drawn on its own, so that how the hand went on has no say in it."""
    for case in cases:
        odds = np.interp(case.decision.cards_left, [0, len(PACK)], [ODDS_OF_LAST, ODDS_OF_FIRST])
        if rng.random() < odds:
            yield case


def chances_of(openings: Iterable[Opening]) -> Samples:
    return np.array([win_chances(results).mean() for results, _ in played_in_convoys(openings)])


def true_chances(cases: Sequence[Case], rng: np.random.Generator) -> Samples:
    """The true hands, played out with other orders of the stock. Chiamata has only its result."""
    if cases[0].position.public.variant.is_chiamata:
        return np.array([case.result for case in cases])
    return chances_of(with_other_stocks(case.position, STOCKS_FOR_THE_TRUTH, rng) for case in cases)


def calibration(hands: int, seed: int, modes: Modes) -> bool:
    """On hands between copies of Hard's policy, which are cheap. `search` adds Hard's search."""
    rng, rows = np.random.default_rng(seed), []
    for numbers in np.array_split(np.arange(hands), math.ceil(hands / HANDS_AT_ONCE)):
        games = played_by_the_policy([dealt(number, seed, modes) for number in numbers.tolist()])
        every = (case for pair in zip(numbers, games, strict=True) for case in cases_in(*pair))
        cases = sorted(some_of(every, rng), key=lambda case: case.decision.cards_left)
        chances = chances_of(case.opening(case.samples, rng) for case in cases)
        errors = true_chances(cases, rng) - chances
        rows.append(np.array([[case.number for case in cases], chances, errors]))
    print(f"{hands} hands of Hard's policy: the real chance less the predicted one\n")
    return _print_by_chance(np.hstack(rows), parts=10, modes=modes) <= MOST_CALIBRATION_ERROR


def search(hands: int, seed: int, modes: Modes) -> bool:
    """The playouts leave out Hard's search. This is how far that moves the real chance."""
    every = (case for n in range(hands) for case in cases_in(n, played("hard", n, seed, modes)))
    cases = sorted(every, key=lambda case: case.decision.cards_left)
    rng = np.random.default_rng(seed)
    chances = chances_of(case.opening(SAMPLES_FOR_A_THIRD, rng) for case in cases)
    unsearched = chances_of(with_its_own_stock(case.position) for case in cases)
    numbers, results = np.array([(case.number, case.result) for case in cases]).T
    print(f"{hands} hands of Hard: the result less that of its policy with the same cards\n")
    rows = np.array([numbers, chances, results - unsearched])
    return _print_by_chance(rows, parts=3, modes=modes) <= MOST_CALIBRATION_ERROR


def _print_by_chance(rows: Samples, parts: int, modes: Modes) -> float:
    """Returns the largest mean error of a part."""
    numbers, chances, errors = rows
    places = chances / 100
    if modes == CHIAMATA:  # Its game points have no fixed range, so the parts are of positions.
        places = chances.argsort(kind="stable").argsort() / len(chances)
    part_of, worst = np.minimum(parts * places, parts - 1).astype(int), 0.0
    print("| predicted | positions | difference |\n|---|---|---|")
    for part in range(parts):
        inside = part_of == part
        low, high = chances[inside].min(), chances[inside].max()
        mean = errors[inside].mean()
        # Positions of one hand share its cards, so the interval goes by hands.
        by_hand = np.bincount(numbers[inside].astype(int), errors[inside] - mean)
        margin = STANDARD_ERRORS_IN_95 * np.linalg.norm(by_hand) / inside.sum()
        print(f"| {low:.0f} to {high:.0f} | {inside.sum()} | {mean:+.1f} ±{margin:.1f} |")
        worst = max(worst, abs(mean))
    return worst


def noise(hands: int, seed: int, modes: Modes) -> bool:
    """Two measurements of one loss should differ by no more than their stated noise allows."""
    rng, scores = np.random.default_rng(seed), []
    for number in range(hands):
        for case in some_of(cases_in(number, played("easy", number, seed, modes)), rng):
            view, move = case.decision.view, case.decision.played
            if rivals := [each for each in case.decision.choices if each != move][:1]:
                twice = (opening_of(view, [move, *rivals], case.samples, rng) for _ in range(2))
                first, second = (measure(rivals, each) for each in played_in_convoys(twice))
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
        holds &= max(seconds) <= MOST_SECONDS
        print(f"| {variant.players} seats | {len(people)} | {max(seconds):.1f} |")
    return holds


# Each with its number of hands, or of matches.
CHECKS: dict[str, tuple[Callable[[int, int], bool], int]] = {
    "two": (partial(calibration, modes=both_games(2)), 500),
    "three": (partial(calibration, modes=both_games(3)), 2000),
    "four": (partial(calibration, modes=both_games(4)), 1500),
    "six": (partial(calibration, modes=both_games(6)), 2000),
    "chiamata": (partial(calibration, modes=CHIAMATA), 3000),
    "search": (partial(search, modes=both_games(3)), 500),
    "accuracy": (accuracy_order, 32),
    "luck": (luck, 200),
    "noise": (partial(noise, modes=MODES), 80),
    "noise-chiamata": (partial(noise, modes=CHIAMATA), 40),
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
